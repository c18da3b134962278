// Checks the browser, chooses a runtime and starts it.
import { startBundled } from "./bundled.js";
import { Fault, showCrash, showFault } from "./loading_screen.js";
import { installHost } from "./host.js";
import { startHosted } from "./hosted.js";

function checkBrowser() {
  if (location.protocol === "file:") {
    const advice = "Browsers will not run it from a file. In this folder run “python3 -m http.server”, then open http://localhost:8000, or upload the folder to any static host.";
    throw new Fault("This page needs a web server", advice);
  }
  const missing = ["WebAssembly", "DecompressionStream", "ResizeObserver", "PointerEvent"].find((name) => !window[name]);
  if (missing) {
    // An iPad calls itself a Mac.
    const isIos = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    const remedy = isIos
      ? "The game needs iOS 16.4 or later with Lockdown Mode off, whichever browser you use. Update in Settings."
      : "Update it: the game needs Chrome 97, Firefox 114, Safari 16.4, or later.";
    throw new Fault("This browser cannot run the game", `It lacks ${missing}. ${remedy}`);
  }
}

/** A release says what it is made of. A `pygbag .` preview uses the runtime of the last build, if any. */
async function describeRelease() {
  const { release, archive, cdn } = document.body.dataset;
  if (release) return JSON.parse(release);
  const built = await fetch("runtime.json", { cache: "no-store" }).then((response) => response.json()).catch(() => null);
  return { archive: { url: archive }, runtime: built, cdn };
}

async function start() {
  checkBrowser();
  const release = await describeRelease();
  installHost(release);
  if (release.runtime) await startBundled(release);
  else startHosted(release.cdn, release.archive);
}

start().catch((error) => (error instanceof Fault ? showFault(error) : showCrash(`${error}\n${error.stack ?? ""}`)));
