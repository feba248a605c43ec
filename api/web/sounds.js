// Four short sounds, told apart by rhythm as well as by pitch.

import { onEveryGesture } from "./gestures.js";
import { recall } from "./remembered.js";

const LOUDNESS = 0.2;
// The wave, then each note's hertz and seconds.
const SOUNDS = {
  throw: { wave: "square", hertz: [330, 440, 294, 392], seconds: 0.045 },
  pick: { wave: "sine", hertz: [988], seconds: 0.14 },
  foul: { wave: "sawtooth", hertz: [196, 139], seconds: 0.2 },
  turn: { wave: "triangle", hertz: [523, 659, 784], seconds: 0.13 },
};

let audio = null;
let freeAt = 0;

export const soundsWanted = () => recall("sounds") ?? true;

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

// Again at each one, since iOS stops the sound of a page that has been put away.
onEveryGesture(wake);

/** Tones wait for each other. Before the page has been touched a browser allows none, and they are dropped. */
export function tone(hertz, seconds, wave = "sine") {
  if (navigator.userActivation?.hasBeenActive === false) return;
  wake();
  const start = Math.max(audio.currentTime, freeAt);
  if (start > audio.currentTime + 1) return;
  freeAt = start + seconds;
  const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
  const fading = new GainNode(audio, { gain: 0 });
  fading.gain.setValueAtTime(LOUDNESS, start);
  fading.gain.exponentialRampToValueAtTime(LOUDNESS / 20, freeAt);
  oscillator.connect(fading).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(freeAt);
}

export function playSound(name) {
  if (!soundsWanted() || !(name in SOUNDS)) return;
  const { wave, hertz, seconds } = SOUNDS[name];
  for (const pitch of hertz) tone(pitch, seconds, wave);
}
