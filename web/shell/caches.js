// The page and its service worker share one cache for each release. Several sites may share an origin.
export const cacheFamily = () => `velvet-court ${new URL(".", location.href)} `;

/** The start of these bytes' SHA-256, as `fingerprint` in web/cache.py writes it. */
export async function fingerprint(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
