// The Web Worker that does jobs, in a second copy of the runtime. Its Python half is game/host/worker.py.
import { lettering } from "./lettering.js";
import { instantiate, startFrom, takeSnapshot, writeFiles } from "./runtime.js";

const HEARTBEAT = 250; // the page takes its jobs back from a worker that stays silent

let runtime = null;
const files = [];
const modules = [];
const orders = [];
const replies = [];
let spokeAt = -Infinity;
let isPaused = false;
let isTurnDue = false;

// A message lets orders in between turns, and has none of a timer's delay.
const turns = new MessageChannel();
turns.port1.onmessage = takeTurn;

function askForTurn() {
  if (!isTurnDue) turns.port2.postMessage(null);
  isTurnDue = true;
}

const services = {
  ...lettering,
  askForTurn,
  takeOrders: () => [orders.splice(0), modules.splice(0)],
  reply: (...reply) => void replies.push(reply),
  replyWithPixels(number, address, width, height) {
    replies.push(["pixels", number, runtime.HEAPU8.slice(address, address + 4 * width * height), width, height]);
  },
};

function takeTurn() {
  isTurnDue = false;
  if (!runtime || isPaused) return;
  if (files.length) writeFiles(runtime, files.splice(0));
  if (runtime._step()) throw new Error("the job worker's runtime failed");
  if (!replies.length && performance.now() - spokeAt < HEARTBEAT) return;
  const buffers = replies.filter(([what]) => what === "pixels").map(([, , bytes]) => bytes.buffer);
  postMessage({ replies: replies.splice(0), memory: runtime.HEAPU8.length }, buffers);
  spokeAt = performance.now();
}

async function restore({ script, compiled, snapshot }) {
  // The runtime's script names these as it loads, but uses them only for a window.
  Object.assign(globalThis, { window: globalThis, document: {} });
  globalThis.host = { call: (name, json) => JSON.stringify(services[name](...JSON.parse(json))) ?? "" };
  await import(script);
  const restored = await instantiate(compiled);
  startFrom(restored, snapshot);
  return restored;
}

async function start(origin) {
  const started = await restore(origin);
  started.FS.writeFile("/worker", ""); // see web/library/_launch.py
  runtime = started;
  askForTurn();
}

/** In place of jobs: see `makeFullSnapshot` in jobs.js. */
async function sendFullSnapshot(order) {
  const restored = await restore(order);
  writeFiles(restored, order.files);
  restored.FS.writeFile("/imports", order.modules.join(" ")); // see web/library/_launch.py
  const snapshot = restored._step() ? undefined : takeSnapshot(restored);
  postMessage(snapshot, snapshot ? [snapshot.buffer] : []);
}

onmessage = ({ data }) => {
  if (data.snapshotOf) return void sendFullSnapshot(data.snapshotOf).catch(reportError);
  if (data.start) start(data.start).catch(reportError);
  files.push(...(data.files ?? []));
  modules.push(...(data.modules ?? []));
  if (data.orders) orders.push(data.orders);
  isPaused = data.isPaused ?? isPaused;
  askForTurn();
};
