// What a first visit leaves for later ones: the service worker, and a snapshot of the runtime's memory.
// The snapshot is taken once Python has started and the game is imported, before either has seen the
// page or a save, so a later visit can begin from there.
import { cacheFamily, fingerprint } from "./caches.js";

const SNAPSHOT = "snapshot";
const LOOKUP_PATIENCE = 1000;

let freshSnapshot = null;

// An embed changes its path with each upload, and would leave a cache behind at every one.
const canKeep = ({ worker }) => worker && window === top && "serviceWorker" in navigator;
const nameOfCache = ({ version }) => cacheFamily() + version;
const cacheOf = async (release) => caches.open(nameOfCache(release));
const orNothing = (promise) => promise.catch(() => undefined); // play needs none of this

export function offerSnapshot(release, snapshot) {
  if (canKeep(release)) freshSnapshot = snapshot;
}

export async function recallSnapshot(release) {
  if (!canKeep(release)) return undefined;
  const lookUp = async () => {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, LOOKUP_PATIENCE));
    const found = await Promise.race([caches.match(SNAPSHOT, { cacheName: nameOfCache(release) }), tooSlow]);
    const snapshot = found && new Uint8Array(await found.arrayBuffer());
    // A damaged one is passed over, and this visit's own then takes its place.
    return snapshot && (await fingerprint(snapshot)) === found.headers.get("Fingerprint") ? snapshot : undefined;
  };
  return orNothing(lookUp());
}

export const forgetSnapshot = (release) => orNothing(cacheOf(release).then((cache) => cache.delete(SNAPSHOT)));

export async function prepareLaterVisits(release) {
  const snapshot = freshSnapshot;
  freshSnapshot = null;
  const install = async () => {
    // Only a worker clears old releases away, so without one nothing is kept.
    const registration = await navigator.serviceWorker.register(release.worker);
    navigator.serviceWorker.controller?.postMessage("mend");
    if (!registration || !snapshot) return;
    const headers = { Fingerprint: await fingerprint(snapshot) };
    await (await cacheOf(release)).put(SNAPSHOT, new Response(snapshot, { headers }));
  };
  if (canKeep(release)) await orNothing(install());
}
