// Starts our own runtime (web/runtime) on pygbag's archive, and gives it a turn every frame.
import { openArchive } from "./archive.js";
import { isFaulty, showCrash } from "./curtain.js";
import { display, openContext } from "./display.js";
import { download, importScript, stopWatchingDownloads } from "./download.js";
import { whenUrgent } from "./signals.js";

function install(runtime, library, { modules, files }) {
  for (const [name, bytes] of files) {
    const path = `/app/${name}`;
    runtime.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    runtime.FS.writeFile(path, bytes, { canOwn: true });
  }
  const size = library.length + modules.length;
  const at = runtime._malloc(size);
  runtime.HEAPU8.set(library, at);
  runtime.HEAPU8.set(modules, at + library.length);
  return [at, size];
}

export async function startBundled({ script, wasm, library }, archive) {
  const arriving = Promise.all([
    download(wasm, (response) => WebAssembly.compileStreaming(response)),
    importScript(script),
    download(library, async (response) => new Uint8Array(await response.arrayBuffer())),
    download(archive, async (response) => openArchive(await response.arrayBuffer())),
  ]);
  setTimeout(openContext);
  const [compiled, createRuntime, modules, game] = await arriving.finally(stopWatchingDownloads);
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
  enter(() => runtime._start(...install(runtime, modules, game)));
  frame();
}
