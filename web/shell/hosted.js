// Hands over to pygbag's loader, which fetches pygbag's own runtime.
import { hideAddress, restoreAddress } from "./address.js";
import { Fault, isFaulty, showCrash, showFault, showProgress } from "./loading_screen.js";
import { display } from "./display.js";

const LOADER_PATIENCE = 120_000; // it has some 23 MB to fetch, and says nothing if a part is missing

// `shell.source` only queues main.py for pygbag's console, which prints an error and carries on.
const bootstrap = (archive) => `
import asyncio, json, platform, sys, traceback, zipfile
from pathlib import Path

async def custom_site():
    errors = []
    def tell(name, argument):
        platform.window.host.call(name, json.dumps([argument]))
    def report(error, *_, **__):
        errors.append("".join(traceback.format_exception(error)))
        tell("crashed", errors[0])
    try:
        tell("showProgress", 0.7)
        home = Path("/data/data/velvet-court")
        async with platform.fopen(${JSON.stringify(archive)}, "rb") as packed:
            zipfile.ZipFile(packed).extractall(home)
        tell("showProgress", 0.8)
        platform.run_main(PyConfig, loaderhome=home / "assets", loadermain=None)
        await shell.source(str(home / "assets" / "main.py"))
        tell("showProgress", 1)
    except Exception as error:
        report(error)
    sys.print_exception = report

asyncio.run(custom_site())
`;

/** The loader hears how much of Python's library has come, as "Downloading data... (1/9)". */
function followLoader(runtime) {
  const { setStatus } = runtime;
  runtime.setStatus = (text) => {
    const [, done, whole] = /\((\d+)\/(\d+)\)/.exec(text) ?? [];
    if (/Downloading/.test(text) && whole > 0) showProgress(0.05 + (0.55 * done) / whole);
    setStatus?.call(runtime, text);
  };
  showProgress(0.05);
}

export function startHosted(cdn, archive) {
  const unreachable = () => {
    restoreAddress();
    const advice = "pygbag's hosted runtime could not be reached. Run ./build.sh to build the bundled one, then retry.";
    if (!isFaulty()) showFault(new Fault("There is no runtime to play on", advice));
  };
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  hideAddress();
  add("canvas", { id: "canvas3d", hidden: true });
  add("div", { id: "transfer", hidden: true });
  window.config = { cdn, can_close: 1, ume_block: 0, user_canvas_managed: 1 };
  window.alert = (message) => showCrash(String(message)); // the loader's way to report an error
  window.custom_onload = () => {
    restoreAddress(); // the loader has read its command line, and a reload must find the address
    followLoader(window.Module);
    display.runtime = window.Module;
    window.Module.PyConfig.orig_argv.push(`PYGPI=${new URL("..", cdn)}`);
  };
  const loader = Object.assign(document.createElement("script"), {
    type: "module",
    src: `${cdn}pythons.js`,
    text: bootstrap(archive.url),
    // It waits for a load event, which may be past.
    onload: () => document.readyState === "complete" && dispatchEvent(new Event("load")),
    onerror: unreachable,
  });
  Object.assign(loader.dataset, { os: "gui", python: "python3.13" });
  document.head.append(loader);
  setTimeout(() => performance.getEntriesByName("playable").length || unreachable(), LOADER_PATIENCE);
}
