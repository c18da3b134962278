// Runs before the page's own script, and measures it from outside.
{
  const gauges = (window.gauges = {
    draws: 0,
    textures: new Map(), // each one's bytes
    mostTextureBytes: 0,
    memory: null,
    textureBytes: () => [...gauges.textures.values()].reduce((sum, bytes) => sum + bytes, 0),
    hide(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  });

  function after(owner, name, note) {
    const real = owner[name];
    owner[name] = function (...all) {
      const result = real.apply(this, all);
      note.call(this, ...all, result);
      return result;
    };
  }

  // Nothing is wrapped that is called for each texture drawn, since the benchmark would time the wrapper too.
  const gl = WebGLRenderingContext.prototype;
  after(gl, "clear", () => gauges.draws++);
  after(CanvasRenderingContext2D.prototype, "putImageData", () => gauges.draws++);
  after(gl, "deleteTexture", (texture) => gauges.textures.delete(texture));
  after(gl, "texImage2D", function (_target, _level, _format, width, height) {
    gauges.textures.set(this.getParameter(gl.TEXTURE_BINDING_2D), 4 * width * height);
    gauges.mostTextureBytes = Math.max(gauges.mostTextureBytes, gauges.textureBytes());
  });
  after(WebAssembly, "instantiate", async (_module, _imports, instance) => {
    gauges.memory = Object.values((await instance).exports).find((each) => each instanceof WebAssembly.Memory);
  });

  // `started` resolves once the job worker has spoken. `replies` counts what it has sent, by kind.
  const worker = (gauges.worker = { real: null, madeAt: null, memory: 0, replies: {} });
  worker.started = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...all) {
        super(...all);
        if (all[1]?.name === "snapshot") return;
        Object.assign(worker, { real: this, madeAt: performance.now() });
        this.addEventListener("message", ({ data }) => {
          for (const [kind] of data.replies) worker.replies[kind] = (worker.replies[kind] ?? 0) + 1;
          worker.memory = data.memory;
          resolve();
        });
      }
    };
  });
}
