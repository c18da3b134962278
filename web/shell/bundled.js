// Starts our own runtime (web/runtime) on pygbag's archive, and gives it a turn every frame.
import { unzip } from "./archive.js";
import { isFaulty, showCrash } from "./curtain.js";
import { display, openContext } from "./display.js";
import { download, importScript, stopWatchingDownloads } from "./download.js";
import { whenUrgent } from "./signals.js";

const BYTECODE = "game.bytecode"; // a release's archive holds this, and a preview's holds the sources

function install(runtime, library, files) {
  const modules = [library, files.get(BYTECODE) ?? new Uint8Array()];
  files.delete(BYTECODE);
  for (const [name, bytes] of files) {
    const path = `/app/${name}`;
    runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    runtime.FS.writeFile(path, bytes, { canOwn: true });
  }
  const size = modules[0].length + modules[1].length;
  const at = runtime._malloc(size);
  runtime.HEAPU8.set(modules[0], at);
  runtime.HEAPU8.set(modules[1], at + modules[0].length);
  return [at, size];
}

export async function startBundled({ script, wasm, library }, archive) {
  const arriving = Promise.all([
    download(wasm, (response) => WebAssembly.compileStreaming(response)),
    importScript(script),
    download(library, async (response) => new Uint8Array(await response.arrayBuffer())),
    download(archive, async (response) => unzip(await response.arrayBuffer())),
  ]);
  setTimeout(openContext);
  const [compiled, createRuntime, modules, files] = await arriving.finally(stopWatchingDownloads);
  performance.mark("downloaded");

  let complaints = [];
  const runtime = await new Promise((resolve, reject) => {
    createRuntime({
      canvas: display.canvas,
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject),
      printErr: (line) => complaints.push(line),
    }).then(resolve, reject);
  });
  display.runtime = runtime;

  let isInside = false;
  function enter(python) {
    if (isInside || isFaulty()) return;
    isInside = true;
    try {
      if (python()) showCrash(complaints.join("\n"));
      else if (complaints.length) console.warn(complaints.join("\n"));
    } catch (trap) {
      showCrash([...complaints, trap.stack ?? trap.message].join("\n"));
    }
    complaints = [];
    isInside = false;
  }

  let ranEarly = false;
  const step = () => document.hidden || display.isLost || enter(runtime._step);
  function frame() {
    if (!ranEarly) step();
    ranEarly = false;
    if (!isFaulty()) requestAnimationFrame(frame);
  }
  whenUrgent(() => {
    step();
    ranEarly = true;
  });
  enter(() => runtime._start(...install(runtime, modules, files)));
  frame();
}
