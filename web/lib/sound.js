// A few short, quiet sounds, made on the spot.
import { instant } from "./address.js";

/** Notes as hertz, start and length in seconds. */
const TUNES = {
  card: [[170, 0, 0.07]],
  deal: [0, 1, 2, 3, 4].map((n) => [190 + 12 * n, n * 0.07, 0.05]),
  bids: [[523, 0, 0.25]],
  ours: [523, 659].map((pitch, n) => [pitch, n * 0.08, 0.22]),
  theirs: [[294, 0, 0.2]],
  refuse: [[130, 0, 0.14]],
  win: [523, 659, 784, 1047].map((pitch, n) => [pitch, n * 0.11, 0.5]),
  grand: [392, 523, 659, 784, 659, 784, 1047, 1319].map((pitch, n) => [pitch, n * 0.13, 0.6]),
};

/** @type {{on: boolean, audio?: AudioContext}} */
const speaker = { on: false };

/** @param {boolean} on */
export function enableSound(on) {
  speaker.on = on && !instant;
}

// Browsers start audio only inside a gesture, and iOS suspends it again after an interruption.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!speaker.on || !window.AudioContext) return;
    speaker.audio ??= new AudioContext();
    if (speaker.audio.state !== "running") speaker.audio.resume().catch(() => {});
  });
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  const { on, audio } = speaker;
  if (!on || audio?.state !== "running") return;
  for (const [frequency, offset, length] of TUNES[name]) {
    const start = audio.currentTime + offset;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
