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

/** Where the stack lies. It holds nothing between calls, so a snapshot leaves it out. */
const stackOf = (runtime) => [runtime._emscripten_stack_get_end(), runtime._emscripten_stack_get_base()];

/** The runtime's memory, before it has seen a page or a save. An open file lives outside it, and would be lost. */
export function takeSnapshot(runtime) {
  if (runtime.FS.streams.slice(STANDARD_STREAMS).some(Boolean)) return undefined;
  const [from, to] = stackOf(runtime);
  const heap = runtime.HEAPU8.subarray(to, runtime._sbrk(0));
  const snapshot = new Uint8Array(from + heap.length);
  snapshot.set(runtime.HEAPU8.subarray(0, from));
  snapshot.set(heap, from);
  return snapshot;
}

export function startFrom(runtime, snapshot) {
  const [from, to] = stackOf(runtime);
  runtime._sbrk(to + snapshot.length - from - runtime._sbrk(0));
  runtime.HEAPU8.set(snapshot.subarray(0, from));
  runtime.HEAPU8.set(snapshot.subarray(from), to);
}
