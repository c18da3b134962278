// Setting up a copy of our runtime. The page and the job worker both do this, so it touches no DOM.
const HOME = "/app";

export const instantiate = (createRuntime, compiled, options) =>
  new Promise((resolve, reject) => {
    const instantiateWasm = (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject);
    createRuntime({ ...options, instantiateWasm }).then(resolve, reject);
  });

export function writeFiles({ FS }, files) {
  for (const [name, bytes] of files) {
    const path = `${HOME}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
  FS.chdir(HOME);
}

/** A snapshot is the runtime's memory once Python has started and the game is imported. */
export function startFrom(runtime, snapshot) {
  runtime._sbrk(snapshot.length - runtime._sbrk(0));
  runtime.HEAPU8.set(snapshot);
}
