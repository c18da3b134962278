// The canvas: its size, its density, and getting it back when the browser takes its context.
import { cancelPointer } from "./input.js";
import { send } from "./signals.js";

const MAX_RATIO = 2;
const RESTORE_WAIT = 1000;

export const display = {
  canvas: document.getElementById("canvas"),
  accelerated: true,
  isLost: false,
  runtime: null, // the Emscripten module, which has to be told of a new canvas
};

let measured = [];
let context; // unset on the hosted runtime, which opens its own

/** The fields of a Viewport. Without WebGL each pixel is drawn on the main thread, so there are fewer. */
export function measure() {
  const margins = document.getElementById("margins");
  const style = getComputedStyle(margins);
  const unsafe = ["Top", "Right", "Bottom", "Left"].map((side) => Math.ceil(parseFloat(style[`padding${side}`])));
  const ratio = display.accelerated ? Math.min(Math.max(devicePixelRatio, 1), MAX_RATIO) : 1;
  return [Math.max(margins.offsetWidth, 1), Math.max(margins.offsetHeight, 1), ratio, ...unsafe];
}

function remeasure() {
  const now = measure();
  if (String(now) === String(measured)) return;
  measured = now;
  cancelPointer(); // whatever was under the finger has moved
  send("Viewport", ...now);
}

/** Asking first overlaps the wait with the download, and spares the buffers that SDL would ask for. */
export function openContext() {
  const options = { alpha: false, antialias: false, depth: false, stencil: false };
  context = display.canvas.getContext("webgl", options);
  display.accelerated = Boolean(context);
}

// A browser need never restore a context, so the game always moves to a new canvas.
function replaceCanvas() {
  const fresh = display.canvas.cloneNode();
  display.canvas.replaceWith(fresh);
  display.canvas = fresh;
  if (display.runtime) display.runtime.canvas = fresh;
  if (context) openContext();
}

function recover() {
  if (document.hidden) return document.addEventListener("visibilitychange", recover, { once: true });
  replaceCanvas();
  remeasure();
  display.isLost = false;
  send("Happened", "textures_lost");
}

function onContextLost(event) {
  event.preventDefault();
  display.isLost = true;
  cancelPointer();
  setTimeout(recover, document.hidden ? 0 : RESTORE_WAIT);
}

function watchDensity() {
  const changed = () => (remeasure(), watchDensity());
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

export function watchDisplay() {
  if (context?.isContextLost()) replaceCanvas(); // while the game was loading
  measured = measure();
  // The element is observed, and not the window, whose size iOS misreports during a rotation.
  new ResizeObserver(remeasure).observe(document.getElementById("margins"));
  addEventListener("orientationchange", () => setTimeout(remeasure, 300)); // a half turn moves only the notch
  watchDensity();
  document.getElementById("stage").addEventListener("webglcontextlost", onContextLost, true);
  document.addEventListener("visibilitychange", () => document.hidden || send("Happened", "exposed"));
}

export function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {}); // a refusal leaves things as they were, which the player can see
}
