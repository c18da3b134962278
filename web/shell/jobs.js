// The page's side of the job worker. Until it answers, and if it never does, the game does its own jobs.
import { display } from "./display.js";
import { send } from "./signals.js";

let jobWorker = null;
let unsent = []; // messages that wait for the worker to be made
let workerOrigin = null; // what a worker starts from
const sharedSoFar = { files: [], modules: [] };
const heldPixels = new Map();
let pixelsKey = 0;

function tellWorker(message) {
  if (jobWorker) jobWorker.postMessage(message);
  else unsent?.push(message);
}

/** Say what the worker is to start from. */
export function prepareJobWorker(script, compiled, snapshot) {
  workerOrigin = { script: new URL(script, location.href).href, compiled, snapshot };
  tellWorker({ start: workerOrigin });
}

/** Give the worker files, as [path, bytes], at any time. `modules` are those among them. */
export function shareFiles(files, modules = []) {
  sharedSoFar.files.push(...files);
  sharedSoFar.modules.push(...modules);
  tellWorker({ files });
}

/** The worker imports these when it is free, so that no picture has to wait for them. */
export const importInWorker = (modules) => tellWorker({ modules });

/** A snapshot with every module that has come so far imported. A worker of its own makes it, so no job waits for that. */
export async function makeFullSnapshot(url) {
  if (!workerOrigin) return undefined;
  const maker = new Worker(url, { type: "module", name: "snapshot" });
  maker.postMessage({ snapshotOf: { ...workerOrigin, ...sharedSoFar } });
  const { data } = await new Promise((resolve) => Object.assign(maker, { onmessage: resolve, onerror: resolve }));
  maker.terminate();
  return data;
}

export const sendOrders = (orders) => tellWorker({ orders });

function hearWorker({ data: { replies } }) {
  if (!replies.length) send("Reply", "alive");
  for (const [what, number, result, ...size] of replies) {
    if (what === "failed") console.warn(`A job failed in the worker: ${result}`);
    if (what === "pixels") heldPixels.set(++pixelsKey, result);
    send("Reply", what, number, what === "pixels" ? pixelsKey : result, ...size);
  }
}

function stopJobWorker(event) {
  event.preventDefault();
  console.warn(`The job worker stopped: ${event.message ?? event.type}`);
  jobWorker?.terminate();
  jobWorker = null;
  send("Reply", "stopped");
}

export function startJobWorker(url = "shell/job_worker.js") {
  const messages = unsent;
  unsent = null;
  if (!messages?.some((message) => message.start)) return; // as on pygbag's hosted runtime
  try {
    jobWorker = new Worker(url, { type: "module" });
    Object.assign(jobWorker, { onmessage: hearWorker, onerror: stopJobWorker, onmessageerror: stopJobWorker });
    messages.forEach(tellWorker);
  } catch {
    jobWorker?.terminate(); // a sandboxed frame may have no workers
    jobWorker = null;
  }
  const pauseWhileHidden = () => tellWorker({ isPaused: document.hidden });
  document.addEventListener("visibilitychange", pauseWhileHidden);
  pauseWhileHidden();
}

/** Its bytes are freed at once where the browser can do that, and are not left to the collector. */
export function dropPixels(key) {
  heldPixels.get(key)?.buffer.transfer?.(0);
  heldPixels.delete(key);
}

/** Copy some of a picture's bytes into the runtime's memory. With its last byte, the picture is dropped. */
export function copyPixels(key, from, length, address) {
  const bytes = heldPixels.get(key);
  display.runtime.HEAPU8.set(bytes.subarray(from, from + length), address);
  if (from + length >= bytes.length) dropPixels(key);
}
