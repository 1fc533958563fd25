import { settings } from '../settings.js';
import { sound, type Voice } from './synth.js';

export type SoundName = 'miss' | 'hit' | 'sunk' | 'won' | 'lost' | 'drawn' | 'called';

const tune = (pitches: readonly number[], beat: number): Voice[] =>
  pitches.map((from, index) => ({ wave: 'triangle', from, after: index * beat, lasts: beat * 4, gain: 0.2 }));

const SOUNDS: Record<SoundName, readonly Voice[]> = {
  miss: [
    { wave: 'sine', from: 260, to: 720, lasts: 0.12, gain: 0.14 },
    { wave: 'noise', from: 5000, to: 700, after: 0.04, lasts: 0.45, gain: 0.14 },
  ],
  hit: [
    { wave: 'triangle', from: 190, to: 45, lasts: 0.35, gain: 0.35 },
    { wave: 'noise', from: 2400, to: 160, lasts: 0.55, gain: 0.4 },
  ],
  sunk: [
    { wave: 'noise', from: 2800, to: 200, lasts: 0.4, gain: 0.4 },
    { wave: 'noise', from: 1400, to: 70, after: 0.16, lasts: 1.2, gain: 0.45 },
    { wave: 'triangle', from: 240, to: 40, after: 0.1, lasts: 1.1, gain: 0.3 },
  ],
  // C major going up, C minor coming down, and an open fifth that is neither.
  won: tune([523, 659, 784, 1047], 0.13),
  lost: tune([392, 311, 262], 0.22),
  drawn: tune([392, 587, 392], 0.18),
  called: tune([784, 1047, 784, 1047], 0.16),
};

let context: AudioContext | undefined;

export function soundIsOn(): boolean {
  return settings.value.sound ?? true;
}

/** To be called during a gesture, since browsers let sound start only then. Until it is, all is silent. */
export function wakeSound(): void {
  if (!soundIsOn()) return;
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
}

/** `delay` is in seconds. */
export function play(name: SoundName, delay: number = 0): void {
  if (!context || !soundIsOn()) return;
  for (const voice of SOUNDS[name]) sound(context, voice, delay);
}
