// Starts our own runtime (web/runtime) on pygbag's archive, and gives it a turn every frame.
import { openArchive } from "./archive.js";
import { isFaulty, showCrash } from "./loading_screen.js";
import { display, openContext } from "./display.js";
import { download, importScript, stopWatchingDownloads } from "./download.js";
import { forgetSnapshot, offerSnapshot, recallSnapshot } from "./offline.js";
import { whenUrgent } from "./signals.js";

const HOME = "/app";
const STANDARD_STREAMS = 3;

let complaints = []; // what Python has written to stderr during this turn
let isInside = false;

/** Call into the runtime. It returns true if it failed. */
function enter(python) {
  if (isInside || isFaulty()) return;
  isInside = true;
  try {
    if (python()) showCrash(complaints.join("\n"));
    else if (complaints.length) console.warn(complaints.join("\n"));
  } catch (trap) {
    showCrash([...complaints, trap, trap.stack].join("\n"));
  }
  complaints = [];
  isInside = false;
}

const instantiate = (createRuntime, compiled) =>
  new Promise((resolve, reject) => {
    createRuntime({
      canvas: display.canvas,
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject),
      printErr: (line) => complaints.push(line),
    }).then(resolve, reject);
  });

function writeFiles({ FS }, files) {
  for (const [name, bytes] of files) {
    const path = `${HOME}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
  FS.chdir(HOME);
}

function startAfresh(runtime, release, library, modules) {
  const size = library.length + modules.length;
  const at = runtime._malloc(size);
  runtime.HEAPU8.set(library, at);
  runtime.HEAPU8.set(modules, at + library.length);
  if (runtime._start(at, size)) return true;
  // An open file lives outside the memory, and a snapshot would lose it.
  const hasOpenFile = runtime.FS.streams.slice(STANDARD_STREAMS).some(Boolean);
  if (!hasOpenFile) offerSnapshot(release, () => runtime.HEAPU8.slice(0, runtime._sbrk(0)));
  return false;
}

function startFrom(runtime, snapshot) {
  runtime._sbrk(snapshot.length - runtime._sbrk(0));
  runtime.HEAPU8.set(snapshot);
}

function runFrames(runtime, onFault) {
  let ranEarly = false;
  const step = () => document.hidden || display.isLost || enter(runtime._step);
  whenUrgent(() => {
    step();
    ranEarly = true;
  });
  (function frame() {
    if (!ranEarly) step();
    ranEarly = false;
    if (isFaulty()) onFault();
    else requestAnimationFrame(frame);
  })();
}

export async function startBundled(release) {
  const { script, wasm, library } = release.runtime;
  const recalling = recallSnapshot(release);
  const arriving = Promise.all([
    download(wasm, (response) => WebAssembly.compileStreaming(response)),
    importScript(script),
    recalling,
    download(library, async (response) => new Uint8Array(await response.arrayBuffer())),
    download(release.archive, async (response) => openArchive(await response.arrayBuffer(), !(await recalling))),
  ]);
  setTimeout(openContext);
  const [compiled, createRuntime, snapshot, modules, game] = await arriving.finally(stopWatchingDownloads);
  performance.mark("downloaded");

  const runtime = (display.runtime = await instantiate(createRuntime, compiled));
  writeFiles(runtime, game.files);
  enter(() => (snapshot ? startFrom(runtime, snapshot) : startAfresh(runtime, release, modules, game.modules)));
  performance.mark(snapshot ? "restored" : "imported");
  // In case the snapshot is at fault, Retry starts afresh.
  runFrames(runtime, () => snapshot && forgetSnapshot(release));
}
