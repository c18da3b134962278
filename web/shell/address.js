// The address, and the Back button. While the game has somewhere to go back to, one extra entry
// in the history catches the button; its state is "guard", and that of the entry under it is "base".
import { send } from "./signals.js";

const addressOfPage = () => [location.search.slice(1), location.hash.slice(1)];
const urlOf = (query, fragment) => `${location.pathname}${query && `?${query}`}${fragment && `#${fragment}`}`;

let current = addressOfPage();
let wantsGuard = false;
let isUnwinding = false;
let isHidden = false;

export const readAddress = () => current;

function syncHistory() {
  if (isUnwinding) return;
  const url = urlOf(...current);
  try {
    history.replaceState(history.state ?? "base", "", url);
    if (wantsGuard && history.state === "base") history.pushState("guard", "", url);
    isUnwinding = !wantsGuard && history.state === "guard";
    if (isUnwinding) history.back();
  } catch {
    // Some frames forbid this, and Safari rations it. The game does not depend on it.
  }
}

export function showAddress(query, fragment, canGoBack) {
  current = [query, fragment];
  wantsGuard = canGoBack;
  syncHistory();
}

function onTravel({ state }) {
  const wasUnwinding = isUnwinding;
  isUnwinding = false;
  if (wasUnwinding) return syncHistory();
  if (state === null) {
    current = addressOfPage();
    return send("Happened", "navigated");
  }
  if (state === "base" && wantsGuard) send("Happened", "back");
  // Two frames on, the game has said whether it still wants the button.
  requestAnimationFrame(() => requestAnimationFrame(syncHistory));
}

/** pygbag's loader takes the address for a command line, and would fetch and run a file named in it. */
export function hideAddress() {
  isHidden = true;
  history.replaceState(history.state, "", location.pathname);
}

/** Load the page again, at its address even if that is hidden. */
export function reopen() {
  if (isHidden) history.replaceState(history.state, "", urlOf(...current));
  location.reload();
}

export function watchAddress() {
  wantsGuard = history.state === "guard";
  syncHistory();
  addEventListener("popstate", onTravel);
}
