// Setting up a copy of our runtime. The page and the job worker both do this, so it touches no DOM.
const HOME = "/app";
const STANDARD_STREAMS = 3;

/** The runtime's script must have run. */
export const instantiate = (compiled, options) =>
  new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject);
    globalThis.createRuntime({ ...options, instantiateWasm }).then(resolve, reject);
  });

export function writeFiles({ FS }, files) {
  for (const [name, bytes] of files) {
    const path = `${HOME}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
  FS.chdir(HOME);
}

/** The runtime's memory, before it has seen a page or a save. An open file lives outside it, and would be lost. */
export function takeSnapshot(runtime) {
  const hasOpenFile = runtime.FS.streams.slice(STANDARD_STREAMS).some(Boolean);
  return hasOpenFile ? undefined : runtime.HEAPU8.slice(0, runtime._sbrk(0));
}

export function startFrom(runtime, snapshot) {
  runtime._sbrk(snapshot.length - runtime._sbrk(0));
  runtime.HEAPU8.set(snapshot);
}
