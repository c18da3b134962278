// Hands over to pygbag's loader, which fetches pygbag's own runtime.
import { hideAddress } from "./address.js";
import { Fault, showCrash, showFault } from "./loading_screen.js";
import { display } from "./display.js";

const LOADER_PATIENCE = 120_000; // it has some 23 MB to fetch, and says nothing if a part is missing

const bootstrap = (archive) => `
import asyncio, platform, zipfile
from pathlib import Path

async def custom_site():
    home = Path("/data/data/velvet-court")
    async with platform.fopen(${JSON.stringify(archive)}, "rb") as packed:
        zipfile.ZipFile(packed).extractall(home)
    platform.run_main(PyConfig, loaderhome=home / "assets", loadermain=None)
    await shell.source(str(home / "assets" / "main.py"))

asyncio.run(custom_site())
`;

export function startHosted(cdn, archive) {
  const unreachable = () => {
    const advice = "pygbag's hosted runtime could not be reached. Run ./build.sh to build the bundled one, then retry.";
    showFault(new Fault("There is no runtime to play on", advice));
  };
  const add = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  hideAddress(); // until the game opens the page, by when the loader has read its command line
  add("canvas", { id: "canvas3d", hidden: true });
  add("div", { id: "transfer", hidden: true });
  window.config = { cdn, can_close: 1, ume_block: 0, user_canvas_managed: 1 };
  window.alert = (message) => showCrash(String(message)); // the loader's way to report an error
  window.custom_onload = () => {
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
