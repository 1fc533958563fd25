import { expect, onTestFinished, test, vi } from 'vitest';
import { Caps } from './caps.js';
import { CLIENT_LIMITS } from './limits.js';

test('a receipt is charged once, and the count starts afresh after a minute', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const charge = new Caps({ ...CLIENT_LIMITS, newGamesPerMinute: 2 }).chargeFor('10.0.0.1');
  for (const receipt of ['a', 'a', 'b', 'a']) charge(receipt);
  vi.advanceTimersByTime(59_000);
  expect(() => charge('c')).toThrow(expect.objectContaining({ statusCode: 429, retryAfter: 1 }));
  vi.advanceTimersByTime(1000);
  expect(() => charge('c')).not.toThrow();
});
