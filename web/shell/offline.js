// What a first visit leaves for later ones: the service worker, and a snapshot of the runtime's memory.
// The snapshot has every game and panel imported, and has seen no page and no save, so a later visit
// can begin from there.
import { cacheFamily, fingerprint } from "./caches.js";
import { makeFullSnapshot } from "./jobs.js";

const SNAPSHOT = "snapshot";
const LOOKUP_PATIENCE = 1000;

let hasSnapshot = false;

// An embed changes its path with each upload, and would leave a cache behind at every one.
const canKeep = ({ worker }) => worker && window === top && "serviceWorker" in navigator;
const nameOfCache = ({ version }) => cacheFamily() + version;
const cacheOf = async (release) => caches.open(nameOfCache(release));
const orNothing = (promise) => promise.catch(() => undefined); // play needs none of this

export async function recallSnapshot(release) {
  if (!canKeep(release)) return undefined;
  const lookUp = async () => {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, LOOKUP_PATIENCE));
    const found = await Promise.race([caches.match(SNAPSHOT, { cacheName: nameOfCache(release) }), tooSlow]);
    const snapshot = found && new Uint8Array(await found.arrayBuffer());
    // A damaged one is passed over, and this visit's own then takes its place.
    hasSnapshot = Boolean(snapshot) && (await fingerprint(snapshot)) === found.headers.get("Fingerprint");
    return hasSnapshot ? snapshot : undefined;
  };
  return orNothing(lookUp());
}

export const forgetSnapshot = (release) => orNothing(cacheOf(release).then((cache) => cache.delete(SNAPSHOT)));

export async function prepareLaterVisits(release, fetchingGames) {
  const install = async () => {
    // Only a worker clears old releases away, so without one nothing is kept.
    const registration = await navigator.serviceWorker.register(release.worker);
    navigator.serviceWorker.controller?.postMessage("mend");
    if (!registration || hasSnapshot || !(await fetchingGames)) return;
    const snapshot = await makeFullSnapshot(release.jobWorker);
    if (!snapshot) return;
    const headers = { Fingerprint: await fingerprint(snapshot) };
    await (await cacheOf(release)).put(SNAPSHOT, new Response(snapshot, { headers }));
  };
  if (canKeep(release)) await orNothing(install());
}
