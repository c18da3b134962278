// Downloads that show their progress, and notice when they stall or come damaged.
import { Fault, showFault, showProgress, withdrawFault } from "./loading_screen.js";
import { unpacking } from "./lzma.js";

const PATIENCE = 10_000;

const failedDownload = (url, why) =>
  new Fault("The download failed", `${url.split("/").pop()} ${why}. Check your connection, then retry.`);

// Such a frame belongs to no origin, so its own files are foreign to it.
const sandboxed = () =>
  new Fault("This frame blocks the game", `The page around it must add allow-same-origin to the frame's sandbox. Meanwhile, open ${location.href} in a tab of its own.`);

const shares = new Map(); // by file: how much of it has come
let stallTimer;
let isStalled = false;
let isWatched = true;

function onStall() {
  isStalled = true;
  showFault(new Fault("The download has stalled", "Nothing has arrived for a while. Check your connection, then retry."));
}

function noteProgress(file, share) {
  if (!isWatched) return;
  shares.set(file, share);
  let arrived = 0;
  let whole = 0;
  for (const [{ bytes = 1 }, share] of shares) {
    arrived += bytes * Math.min(share, 1);
    whole += bytes;
  }
  showProgress(arrived / whole);
  if (isStalled) withdrawFault();
  isStalled = false;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(onStall, PATIENCE);
}

export function stopWatchingDownloads() {
  isWatched = false;
  clearTimeout(stallTimer);
  if (isStalled) withdrawFault();
}

/** During play, unpacking must not hold up the frames. A hidden page has none, and its timers are slow. */
const letAFrameIn = () => document.hidden || new Promise((resolve) => setTimeout(resolve, 8));

async function attemptDownload(file, use, cache) {
  const response = await fetch(file.url, { cache }).catch(() => {
    throw self.origin === "null" ? sandboxed() : failedDownload(file.url, "could not be reached");
  });
  if (!response.ok) throw failedDownload(file.url, `is not being served (error ${response.status})`);
  let seen = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      noteProgress(file, (seen += chunk.length) / (file.plainBytes ?? Infinity));
      stream.enqueue(chunk);
    },
    flush() {
      if (seen !== (file.plainBytes ?? seen)) throw new Error("wrong length");
    },
  });
  // The type is ours to give, since hosts get it wrong and the compiler insists.
  const headers = { "Content-Type": "application/wasm" };
  return use(new Response(response.body.pipeThrough(unpacking(isWatched ? null : letAFrameIn)).pipeThrough(counter), { headers }));
}

/** Fetch a file of the release, once `turn` has come, and `use` its response. */
export async function download(file, use, turn) {
  noteProgress(file, 0);
  await turn;
  // A cache may hold a damaged copy, so the second attempt goes past every cache, and mends it.
  for (const cache of [file.plainBytes ? "default" : "no-store", "reload"]) {
    try {
      const result = await attemptDownload(file, use, cache);
      noteProgress(file, 1);
      return result;
    } catch (error) {
      if (error instanceof Fault) throw error;
    }
  }
  throw failedDownload(file.url, "was cut short or damaged");
}

/** The page's policy allows this one text by its hash. */
export async function runScript(file) {
  const text = await download(file, (response) => response.text());
  document.head.append(Object.assign(document.createElement("script"), { text }));
}
