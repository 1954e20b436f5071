import { settings } from "../shared/settings/settings.js";

/** Each is a run of notes: [hertz, seconds]. */
const TUNES = {
  card: [[190, 0.06]],
  turn: [
    [660, 0.09],
    [880, 0.16],
  ],
  bust: [
    [311, 0.18],
    [294, 0.18],
    [277, 0.18],
    [247, 0.5],
  ],
  win: [
    [523, 0.13],
    [659, 0.13],
    [784, 0.13],
    [1047, 0.5],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once the user has done something.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (settings.sound) audio ??= new AudioContext();
    audio?.resume();
  });
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!settings.sound || !audio) return;
  let at = audio.currentTime;
  for (const [frequency, seconds] of TUNES[name]) {
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, at);
    volume.gain.exponentialRampToValueAtTime(0.005, at + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    at += seconds;
    note.stop(at);
  }
}
