import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 lets the heap grow to four times what is alive before it collects, and a server's games live long.
 * The share is a trade of memory against pauses; the live runs of bench/online.ts show both.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=20');
}
