// All that the first download knows of sound. The rest, audio.js, is fetched once the game is playable.
export function loadAudio({ audio }) {
  const script = document.createElement("script");
  if (!audio) script.type = "module"; // a preview's scripts are not joined
  script.src = audio ?? "shell/audio.js";
  script.onerror = () => addEventListener("pointerup", () => loadAudio({ audio }), { once: true });
  document.head.append(script);
}

export const playSound = (...sound) => void host.audio?.play(...sound);

export function cueMusic(...cue) {
  host.cue = cue;
  host.audio?.follow();
}
