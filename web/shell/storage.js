// localStorage, under a fixed prefix: games on itch.io share an origin, and change path with each upload.
import { send } from "./signals.js";

const PREFIX = "velvet-court:";

const REQUESTS = {
  read: (key) => localStorage.getItem(PREFIX + key),
  write: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length))
      .sort(),
};

/** A fault and a result. In a frame, merely naming localStorage can throw. */
export function useStorage(request, ...rest) {
  try {
    return [null, REQUESTS[request](...rest)];
  } catch (error) {
    return [/quota/i.test(error?.name) ? "full" : "blocked", null];
  }
}

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) send("StoredElsewhere", key.slice(PREFIX.length));
  });
}
