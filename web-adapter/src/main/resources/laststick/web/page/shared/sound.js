// What is heard and felt. Every sound is made from oscillators and noise, so that there is no file to load.

import { preferences } from './preferences.js';
import { telegramHaptic } from './telegram.js';

/** @import { Haptic } from './telegram.js' */

/** @type {Record<Haptic, number | number[]>} */
const VIBRATIONS = {
  selection: 6,
  light: 10,
  medium: 18,
  heavy: 45,
  success: [20, 70, 40],
  warning: 60,
  error: [25, 50, 25],
};

/** @type {{audio: AudioContext, noise: AudioBuffer} | null} */
let output = null;

/** A browser allows sound only after a press. */
export function unlockSound() {
  const unlock = () => {
    if (!preferences.sound) return;
    output ??= openOutput();
    if (output.audio.state !== 'running') void output.audio.resume();
  };
  ['pointerup', 'keydown'].forEach((type) => addEventListener(type, unlock));
}

function openOutput() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return { audio, noise };
}

/**
 * Plays a sine, or noise around a pitch. Times are in seconds, and pitches in hertz.
 *
 * @param {'tone' | 'noise'} kind
 * @param {{pitch: number, to?: number, volume: number, length: number, attack?: number, delay?: number}} shape
 */
function play(kind, { pitch, to = pitch, volume, length, attack = 0.002, delay = 0 }) {
  if (!preferences.sound || output?.audio.state !== 'running') return;
  const { audio, noise } = output;
  const start = audio.currentTime + delay;
  const source =
    kind === 'tone' ? new OscillatorNode(audio) : new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: 'bandpass', Q: 1.2 });
  const envelope = new GainNode(audio, { gain: 0 });
  tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .exponentialRampToValueAtTime(0.001, start + length);
  if (tuned !== source) source.connect(tuned);
  tuned.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** A struck wooden bar, whose overtone lies two octaves up. @param {number} semitones Above C5. @param {number} [delay] */
function marimba(semitones, delay = 0) {
  const pitch = 523.25 * 2 ** (semitones / 12);
  play('tone', { pitch, volume: 0.16, length: 0.55, delay });
  play('tone', { pitch: pitch * 4, volume: 0.04, length: 0.09, delay });
}

export const sounds = {
  /** Rises with each stick that is lifted. @param {number} lifted */
  tick(lifted) {
    play('tone', { pitch: 620 * 2 ** (lifted / 12), volume: 0.09, length: 0.06 });
    play('noise', { pitch: 3200, volume: 0.1, length: 0.025 });
  },
  clack() {
    const pitch = 1050 + Math.random() * 350;
    // The stick bounces once.
    for (const { delay, volume } of [
      { delay: 0, volume: 1 },
      { delay: 0.055, volume: 0.3 },
    ]) {
      play('noise', { pitch: pitch * 2, volume: 0.5 * volume, length: 0.035, delay });
      play('tone', { pitch, to: pitch * 0.9, volume: 0.16 * volume, length: 0.07, delay });
      play('tone', { pitch: 310, volume: 0.1 * volume, length: 0.06, delay });
    }
  },
  whoosh: () => play('noise', { pitch: 350, to: 2600, volume: 0.4, attack: 0.16, length: 0.5 }),
  strike() {
    play('noise', { pitch: 2400, to: 5200, volume: 0.45, attack: 0.08, length: 0.24 });
    play('noise', { pitch: 1900, to: 420, volume: 0.55, attack: 0.06, length: 1.3, delay: 0.17 });
    play('noise', { pitch: 170, volume: 0.5, attack: 0.3, length: 2.4, delay: 0.2 });
    for (let crackle = 0; crackle < 12; crackle++) {
      play('noise', {
        pitch: 4500,
        volume: Math.random() * 0.2 + 0.02,
        length: 0.014,
        delay: 0.3 + Math.random() * 1.7,
      });
    }
  },
  /** @param {number[]} notes In semitones above C5. */
  tune: (...notes) => notes.forEach((note, index) => marimba(note, index * 0.11)),
};

/** @param {Haptic} kind */
export function vibrate(kind) {
  if (preferences.haptics && !telegramHaptic(kind) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(VIBRATIONS[kind]);
  }
}

export function signalRefusal() {
  play('tone', { pitch: 190, to: 120, volume: 0.2, length: 0.14 });
  vibrate('error');
}
