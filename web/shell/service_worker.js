// The service worker. The bundler puts VERSION and FILES before this: each file's address, and the
// fingerprint of its unpacked content.
//
// The page comes from the network when there is one, so an update applies at the next start and a
// local build is never stale. It names all else by content, so two versions cannot mix.
import { cacheFamily, fingerprint } from "./caches.js";
import { unpacking } from "./lzma.js";

const FAMILY = cacheFamily();
const CACHE = FAMILY + VERSION;
const PAGE = registration.scope;
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const PATIENCE = IS_LOCAL ? 10_000 : 1500;

const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
const store = async (url, response) => (await caches.open(CACHE)).put(url, response);

/** The file, unpacked, if this response really holds it. A network's sign-in page, say, does not. */
async function verified(url, responding) {
  try {
    const response = await responding;
    const bytes = await new Response(response.body.pipeThrough(unpacking())).arrayBuffer();
    const headers = { "Content-Type": response.headers.get("Content-Type") };
    return (await fingerprint(bytes)) === FILES[url] ? new Response(bytes, { headers }) : undefined;
  } catch {
    return undefined;
  }
}

/** Every use checks the stored copy, so one that is wrong or missing is replaced as soon as it can be. */
async function soundFile(url) {
  const kept = await verified(url, stored(url));
  if (kept) return kept;
  for (const cache of ["force-cache", "reload"]) {
    const fetched = await verified(url, fetch(url, { cache }));
    if (!fetched) continue;
    await store(url, fetched.clone()).catch(() => {}); // with no room to keep it, it still serves this visit
    return fetched;
  }
  throw new Error(`${url} is missing or damaged`);
}

const mendFiles = () => Promise.all(Object.keys(FILES).map(soundFile));

/** Whether it was the whole page of this release, and so was stored. */
async function storePage(response) {
  const text = await response.text();
  if (!text.includes(VERSION) || !text.includes("</html>")) return false;
  await store(PAGE, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  return true;
}

// The page is stored last and only with all of its files, so whatever opens offline is whole.
async function install() {
  const page = await fetch(`${PAGE}index.html`, { cache: "no-cache" });
  await mendFiles();
  if (!(await storePage(page))) throw new Error("the site changed during installation");
  await skipWaiting();
}

async function discardOthers() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answerPage(event) {
  const fresh = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(fresh.then((response) => storePage(response.clone())).catch(() => {}));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const prompt = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  if (prompt && prompt.status < 400) return prompt;
  return (await stored(PAGE)) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(discardOthers()));
// The page asks for this once it is playable. It covers the files that this visit has had no use for.
addEventListener("message", (event) => event.waitUntil(mendFiles().catch(() => {})));
addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(PAGE.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) event.respondWith(answerPage(event));
  // If no sound copy can be had, the page sees the host's own answer, and can say what is wrong.
  else if (Object.hasOwn(FILES, name)) event.respondWith(soundFile(name).catch(() => fetch(request)));
});
