// Calls back a player whose turn has come while they look at something else.

import { prefer, preference } from "../session/storage.js";

const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.16;
/** Every open tab notices the same turn within this time, and one chime is enough. */
const QUIET_MS = 2500;
const tab = Math.random();
const title = { ofPage: "", ofOtherGame: "" };

/** @param {Partial<typeof title>} parts */
export function setTitle(parts) {
  Object.assign(title, parts);
  document.title = [title.ofOtherGame, title.ofPage, "Tilehall"].filter(Boolean).join(" · ");
}

/** Lets the other tabs know while this one is in view. */
export function watchVisibility() {
  function note() {
    if (!document.hidden) prefer("tabInView", tab);
    else if (preference("tabInView") === tab) prefer("tabInView", null);
  }
  document.addEventListener("visibilitychange", note);
  note();
}

/** Sounds only if no tab of this site is in view, and only once this one has been used, as browsers demand. */
export function chimeIfAway() {
  if (!document.hidden || preference("tabInView") !== null || !navigator.userActivation.hasBeenActive) return;
  if (Math.abs(Date.now() - (preference("chimedAt") ?? 0)) < QUIET_MS) return;
  prefer("chimedAt", Date.now());
  const audio = new AudioContext();
  const end = NOTES_HZ.length * NOTE_SECONDS;
  const volume = new GainNode(audio, { gain: 0.15 });
  const tone = new OscillatorNode(audio);
  NOTES_HZ.forEach((pitch, index) => tone.frequency.setValueAtTime(pitch, index * NOTE_SECONDS));
  volume.gain.setTargetAtTime(0, end - NOTE_SECONDS / 2, NOTE_SECONDS / 4);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(end + NOTE_SECONDS);
}
