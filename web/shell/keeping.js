// Asking the browser to keep the saves, and knowing where it may not.
const ASKED = "velvet-court-asked-to-persist";

const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
const promptsToPersist = /Firefox\//.test(navigator.userAgent);
let isPersistent = false;

/** Most browsers decide in silence. Firefox asks the player, so there it waits for a quiet moment, once. */
export async function askToPersist(isQuiet) {
  try {
    if (promptsToPersist) {
      if (!isQuiet || localStorage.getItem(ASKED)) return;
      localStorage.setItem(ASKED, "1");
    }
    isPersistent = await navigator.storage.persist();
  } catch {
    // Plain HTTP and sandboxed frames cannot ask.
  }
}

/** A SavesRisk of game/host/protocol.py. Writes succeed all the while, so only the browser's name tells. */
export function savesRisk({ siteUrl }) {
  if (!isWebKit) return null;
  const isInOthersPage = [...(location.ancestorOrigins ?? [])].some((outer) => outer !== location.origin);
  if (isInOthersPage) return siteUrl ? "embed_with_site" : "embed";
  const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  return isInstalled || isPersistent ? null : "idle_week";
}
