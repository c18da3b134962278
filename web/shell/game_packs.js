// In a release, each game's own code and drawings are a file apart, as are the panels. The address's game comes with
// the runtime, and the other packs follow once the page is playable. A `pygbag .` preview has all in one archive.
import { readAddress } from "./address.js";
import { records } from "./archive.js";
import { display } from "./display.js";
import { download } from "./download.js";
import { importInWorker, shareFiles } from "./jobs.js";
import { writeFiles } from "./runtime.js";
import { send } from "./signals.js";

const PACK_PATIENCE = 30_000;

const packStates = new Map(); // by name: "coming", "failed", or its modules' names once it is here

const readPack = async (response) => [...records(new Uint8Array(await response.arrayBuffer()))];

function installPack([name, files]) {
  writeFiles(display.runtime, files);
  const compiled = files.map(([path]) => path).filter((path) => path.endsWith(".pyc"));
  packStates.set(name, compiled.map((path) => path.replace(/(\/__init__)?\.pyc$/, "").replaceAll("/", ".")));
  shareFiles(files, packStates.get(name));
}

export function installFirstPack(pack) {
  installPack(pack);
  importInWorker(packStates.get(pack[0]));
}

/** The packs that the address needs, for `installFirstPack`. The game alone can tell what an odd spelling means. */
export function downloadFirstPacks({ packs = {} }, turn) {
  const asked = new URLSearchParams(readAddress()[0]).getAll("game");
  const wanted = asked.every((game) => Object.hasOwn(packs, game)) ? asked : Object.keys(packs);
  return Promise.all(wanted.map(async (name) => [name, await download(packs[name], readPack, turn)]));
}

async function fetchPack(name, file) {
  packStates.set(name, "coming");
  const tooSlow = new Promise((_, reject) => setTimeout(reject, PACK_PATIENCE));
  try {
    installPack([name, await Promise.race([download(file, readPack), tooSlow])]);
  } catch {
    packStates.set(name, "failed");
  }
}

/** Asking starts the download if need be. A failure is told once, so the next question tries again. */
export function askForPack({ packs }, name) {
  if (!packs) return [];
  if (!packStates.has(name)) fetchPack(name, packs[name]);
  const state = packStates.get(name);
  if (state === "failed") packStates.delete(name);
  if (Array.isArray(state)) importInWorker(state);
  return state;
}

/** Whether all came. A failure is forgotten, since the network may be back when the player wants the pack. */
export async function fetchOtherPacks({ packs }) {
  if (!packs) return false;
  for (const [name, file] of Object.entries(packs)) {
    if (packStates.has(name)) continue;
    await fetchPack(name, file);
    if (packStates.get(name) !== "failed") continue;
    packStates.delete(name);
    return false;
  }
  send("Happened", "packs_fetched");
  return true;
}
