import { Random } from '../game/random.js';

/** 128 secure bits. `crypto.randomUUID` would be missing over plain HTTP. */
export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function freshRandom(): Random {
  return new Random(freshSeed());
}
