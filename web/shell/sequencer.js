// Plays one passage of a piece. Its notes are handed to the audio thread well ahead, so a late frame cannot
// delay them. game/host/desktop/band.py is its twin.
import { startClip } from "./clips.js";

const AHEAD = 2; // seconds
const STRIDE = 0.5; // seconds of notes in one call, so that the first does not hold up a frame
const LEAD_IN = 0.15;
const FADE_OUT = 0.12; // a time constant

export class Sequencer {
  /** `place` counts the notes played so far, over all repeats. It outlasts a pause and a lost context. */
  constructor(index, clips, piece, passage, place, output, fadeIn) {
    Object.assign(this, { index, clips, piece, place, context: output.context });
    this.notes = piece.passages[passage];
    this.end = passage === "theme" ? Infinity : this.notes.length;
    const begins = this.context.currentTime + LEAD_IN;
    this.zero = begins - (place ? this.timeOf(place) : 0);
    this.horizon = 0;
    this.fader = new GainNode(this.context);
    if (fadeIn) this.fader.gain.setValueAtTime(0, 0).setValueAtTime(0, begins).linearRampToValueAtTime(1, begins + fadeIn);
    this.fader.connect(output);
    this.seats = {};
    for (const [name, { pan }] of Object.entries(index.instruments)) {
      this.seats[name] = new StereoPannerNode(this.context, { pan });
      this.seats[name].connect(this.fader);
    }
  }

  timeOf(place) {
    const repeats = Math.floor(place / this.notes.length);
    return (repeats * this.piece.loop + this.notes[place % this.notes.length][0]) / 1000;
  }

  /** The place of the next note to be heard. */
  get heard() {
    let place = this.place;
    while (place && this.zero + this.timeOf(place - 1) > this.context.currentTime) place--;
    return place;
  }

  schedule(mood) {
    const now = this.context.currentTime;
    // After a stall longer than the look-ahead, go on from the same note, and not with a heap of late ones.
    if (this.place < this.end) this.zero = Math.max(this.zero, now - this.timeOf(this.place));
    this.horizon = Math.min(Math.max(this.horizon, now) + STRIDE, now + AHEAD);
    for (; this.place < this.end && this.zero + this.timeOf(this.place) < this.horizon; this.place++) {
      const [, voice, key, milliseconds, level] = this.notes[this.place % this.notes.length];
      const { instrument, moods } = this.piece.voices[voice];
      if (moods.includes(mood)) this.sound(instrument, key, this.zero + this.timeOf(this.place), milliseconds / 1000, level / 100);
    }
  }

  sound(instrument, key, when, seconds, level) {
    const [clip, rate, gain] = this.index.instruments[instrument].keys[key];
    const [source, envelope] = startClip(this.clips[clip], this.seats[instrument], when, rate, gain * level);
    envelope.setValueAtTime(gain * level, when);
    for (const [after, share] of this.index.release) envelope.linearRampToValueAtTime(gain * level * share, when + seconds + after);
    source.stop(when + seconds + this.index.release.at(-1)[0]);
  }

  stop() {
    const { gain } = this.fader;
    const [now, level] = [this.context.currentTime, gain.value];
    gain.cancelScheduledValues(0).setValueAtTime(level, now).setTargetAtTime(0, now, FADE_OUT);
    setTimeout(() => this.fader.disconnect(), 8000 * FADE_OUT);
  }
}
