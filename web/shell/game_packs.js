// In a release, each game's own code and drawings are a file apart. The address's game comes with the
// runtime, and the others follow once the page is playable. A `pygbag .` preview has all in one archive.
import { readAddress } from "./address.js";
import { records } from "./archive.js";
import { display } from "./display.js";
import { download } from "./download.js";
import { shareFiles } from "./jobs.js";
import { writeFiles } from "./runtime.js";
import { send } from "./signals.js";

const PACK_PATIENCE = 30_000;

const packStates = new Map(); // by game: "coming", "failed", or its modules' names once it is here

const readPack = async (response) => [...records(new Uint8Array(await response.arrayBuffer()))];

export function installPack([game, files]) {
  writeFiles(display.runtime, files);
  const compiled = files.map(([path]) => path).filter((path) => path.endsWith(".pyc"));
  packStates.set(game, compiled.map((path) => path.replace(/(\/__init__)?\.pyc$/, "").replaceAll("/", ".")));
  shareFiles(files, packStates.get(game));
}

/** The packs that the address needs, for `installPack`. The game alone can tell what an odd spelling means. */
export function downloadFirstPacks({ games = {} }, turn) {
  const asked = new URLSearchParams(readAddress()[0]).getAll("game");
  const wanted = asked.every((game) => Object.hasOwn(games, game)) ? asked : Object.keys(games);
  return Promise.all(wanted.map(async (game) => [game, await download(games[game], readPack, turn)]));
}

async function fetchPack(game, file) {
  packStates.set(game, "coming");
  const tooSlow = new Promise((_, reject) => setTimeout(reject, PACK_PATIENCE));
  try {
    installPack([game, await Promise.race([download(file, readPack), tooSlow])]);
  } catch {
    packStates.set(game, "failed");
  }
}

/** Asking starts the download if need be. A failure is told once, so the next question tries again. */
export function askForPack({ games }, game) {
  if (!games) return [];
  if (!packStates.has(game)) fetchPack(game, games[game]);
  const state = packStates.get(game);
  if (state === "failed") packStates.delete(game);
  return state;
}

/** Whether all came. A failure is forgotten, since the network may be back when the player wants the game. */
export async function fetchOtherPacks({ games }) {
  if (!games) return false;
  for (const [game, file] of Object.entries(games)) {
    if (packStates.has(game)) continue;
    await fetchPack(game, file);
    if (packStates.get(game) !== "failed") continue;
    packStates.delete(game);
    return false;
  }
  send("Happened", "games_fetched");
  return true;
}
