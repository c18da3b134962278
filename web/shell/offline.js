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

/** The response that holds a stored snapshot, if there is one. */
export async function findSnapshot(release) {
  if (!canKeep(release)) return undefined;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, LOOKUP_PATIENCE));
  const lookUp = async () => caches.match(SNAPSHOT, { cacheName: nameOfCache(release) });
  return orNothing(Promise.race([lookUp(), tooSlow]));
}

/** A damaged one is passed over, and this visit's own then takes its place. */
export async function readSnapshot(found) {
  const read = async () => {
    const snapshot = new Uint8Array(await found.arrayBuffer());
    hasSnapshot = (await fingerprint(snapshot)) === found.headers.get("Fingerprint");
    return hasSnapshot ? snapshot : undefined;
  };
  return found && orNothing(read());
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
