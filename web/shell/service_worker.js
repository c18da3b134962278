// The service worker. The bundler puts VERSION and FILES before this.
//
// The page comes from the network when there is one, so an update applies at the next start and a
// local build is never stale. It names all else by content, so two versions cannot mix.
import { cacheFamily } from "./caches.js";
import { unpacking } from "./lzma.js";

const FAMILY = cacheFamily();
const CACHE = FAMILY + VERSION;
const PAGE = registration.scope;
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const PATIENCE = IS_LOCAL ? 10_000 : 1500;

const fetchPage = () => fetch(`${PAGE}index.html`, { cache: "no-cache" });

/** What is packed is stored unpacked, which spares every later visit the work. */
async function storeFile(cache, url) {
  const response = await fetch(url, { cache: "force-cache" });
  if (!response.ok) throw new Error(`${url} is missing`);
  await cache.put(url, url.endsWith(".lzma") ? new Response(response.body.pipeThrough(unpacking())) : response);
}

// The page is stored last and only with all of its files, so whatever opens offline is whole.
async function store() {
  const page = await fetchPage();
  const text = await page.text();
  if (!text.includes(VERSION)) throw new Error("the site changed during installation");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((url) => storeFile(cache, url)));
  await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function discardOthers() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

async function answerPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const prompt = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  if (prompt && prompt.status < 400) return prompt;
  return (await stored(PAGE)) ?? fresh;
}

async function answerFile(request) {
  if (request.cache !== "reload") return (await stored(request.url)) ?? fetch(request);
  const mended = await fetch(request); // the page found the stored copy damaged
  const copy = mended.clone();
  if (mended.ok) caches.open(CACHE).then((cache) => cache.put(request.url, copy)).catch(() => {});
  return mended;
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(discardOthers()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(PAGE.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) event.respondWith(answerPage(request));
  else if (FILES.includes(name)) event.respondWith(answerFile(request));
});
