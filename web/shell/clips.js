// The files of assets/sounds, fetched and decoded once. A release lists their addresses in SOUND_FILES.
const SILENCE = 0.002;

const requests = new Map();

/** The game plays on without a file that fails, and asks for it again next time. */
function fetchOnce(file, read) {
  const url = typeof SOUND_FILES === "undefined" ? `sounds/${file}` : SOUND_FILES[file];
  if (!requests.has(file)) requests.set(file, fetch(url).then(read).catch(() => void requests.delete(file)));
  return requests.get(file);
}

async function decodeClip(response) {
  // An offline context needs no gesture, and its buffers outlast every real one.
  const buffer = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(await response.arrayBuffer());
  const start = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENCE);
  return { buffer, offset: Math.max(start, 0) / buffer.sampleRate }; // an MP3 opens with its encoder's silence
}

export const loadClip = (name) => fetchOnce(`${name}.mp3`, decodeClip);
export const loadTable = (name) => fetchOnce(`${name}.json`, (response) => response.json());

/** By name, or nothing if one is missing. They come one at a time, so as not to crowd out the games' packs. */
export async function loadClips(names) {
  const clips = {};
  for (const name of new Set(names)) if (!(clips[name] = await loadClip(name))) return undefined;
  return clips;
}

/** Returns the source, and the gain that it goes through. */
export function startClip(clip, output, when, playbackRate, gain) {
  const source = new AudioBufferSourceNode(output.context, { buffer: clip.buffer, playbackRate });
  const level = new GainNode(output.context, { gain });
  source.connect(level).connect(output);
  source.start(when, clip.offset);
  return [source, level.gain];
}
