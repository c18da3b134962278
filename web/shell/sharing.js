// Text and files, on their way in and out.
import { send } from "./signals.js";

const MAX_FILE_BYTES = 8_000_000; // as in game/host/signals.py

/** The old way still works in frames and on plain HTTP, where the Clipboard API does not. */
function copyByCommand(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies nothing unless something is selected.
  const holder = Object.assign(document.createElement("span"), { className: "unseen", textContent: text });
  getSelection().selectAllChildren(document.body.appendChild(holder));
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  holder.remove();
  return copied;
}

// Chromium logs an error when a frame so much as tries what its embedder has not allowed.
const isAllowed = (feature) => {
  const policy = document.featurePolicy;
  return !policy?.features().includes(feature) || policy.allowsFeature(feature);
};

export async function writeClipboard(text) {
  if (!navigator.clipboard || !isAllowed("clipboard-write")) return copyByCommand(text);
  return navigator.clipboard.writeText(text).then(() => true, () => copyByCommand(text));
}

export async function copyText(text) {
  send("Shared", (await writeClipboard(text)) ? "copied" : "blocked");
}

export async function shareText(text) {
  if (!navigator.share || !isAllowed("web-share")) return copyText(text);
  try {
    await navigator.share({ text });
    send("Shared", "shared");
  } catch (error) {
    if (error.name === "AbortError") send("Shared", "cancelled");
    else await copyText(text);
  }
}

/** True if the share sheet took the file, or the player closed it. */
async function offerSheet(file, text) {
  const files = [file];
  if (!(isAllowed("web-share") && navigator.canShare?.({ files }))) return false;
  try {
    await navigator.share({ files, text });
    send("Shared", "shared");
  } catch (error) {
    if (error.name !== "AbortError") return false;
    send("Shared", "cancelled");
  }
  return true;
}

export async function sharePicture(name, base64, text) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const file = new File([bytes], name, { type: "image/png" });
  if (await offerSheet(file, text)) return;
  offerDownload(name, file);
  send("Shared", "offered"); // a page is never told whether a download happened
}

/** An app installed on iOS drops downloads. Its share sheet has Save to Files. */
export async function saveFile(name, text) {
  const file = new File([text], name, { type: "application/json" });
  if (!(navigator.standalone && (await offerSheet(file)))) offerDownload(name, file);
}

function offerDownload(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function openFile(file) {
  if (!file) return;
  const reader = new FileReader();
  // One that cannot be read, such as a folder, arrives empty and is refused as such.
  reader.onloadend = () => send("Opened", reader.result?.split(";base64,")[1] ?? "");
  reader.readAsDataURL(file.slice(0, MAX_FILE_BYTES + 1));
}

const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.onchange = () => openFile(chooser.files[0]);

export function chooseFile() {
  chooser.value = ""; // so that the same file can be chosen twice
  chooser.click();
}

export function acceptDrops() {
  const withFiles = (then) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    then?.(event.dataTransfer.files[0]);
  };
  addEventListener("dragover", withFiles());
  addEventListener("drop", withFiles(openFile));
}
