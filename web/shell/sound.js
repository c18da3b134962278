// Sound through Web Audio: pygame's mixer would run on the main thread, and crackle.
const SILENCE = 0.002;
const MAX_LATE = 250; // milliseconds; a sound that arrives later than this has missed its moment

const clips = new Map();
let soundFiles = {};
let speaker = null;

async function decodeClip(name) {
  const response = await fetch(soundFiles[name] ?? `sounds/${name}.mp3`);
  // An offline context decodes before any gesture, so that the first tap has its sound.
  const buffer = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(await response.arrayBuffer());
  const start = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENCE);
  return { buffer, offset: Math.max(start, 0) / buffer.sampleRate }; // an MP3 opens with its encoder's silence
}

function loadClip(name) {
  // The game plays on without a sound that fails, and asks for it again next time.
  if (!clips.has(name)) clips.set(name, decodeClip(name).catch(() => void clips.delete(name)));
  return clips.get(name);
}

export async function loadSounds(files = {}) {
  soundFiles = files;
  for (const name of Object.keys(files)) await loadClip(name);
}

export async function playSound(name, volume, pitch) {
  const asked = performance.now();
  const clip = speaker && (await loadClip(name));
  if (!clip || performance.now() - asked > MAX_LATE) return;
  const source = new AudioBufferSourceNode(speaker, { buffer: clip.buffer, playbackRate: pitch });
  source.connect(new GainNode(speaker, { gain: volume })).connect(speaker.destination);
  source.start(0, clip.offset);
}

/** Calls and screen locks stop the sound, so every gesture starts it again. */
export function wakeSoundOnGestures() {
  const wake = () => {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    speaker ??= new AudioContext();
    if (speaker.state !== "running") speaker.resume().catch(() => {});
  };
  for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, wake, true);
}
