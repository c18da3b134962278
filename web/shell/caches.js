// The page and its service worker share one cache for each release. Several sites may share an origin.
export const cacheFamily = () => `velvet-court ${new URL(".", location.href)} `;
