import { expect, test, vi } from 'vitest';
import { Blockage } from './blockage.js';

/** Each step is a socket that opened (o), or one that failed while HTTP answered (y) or did not (n). */
async function alarmsAfter(steps) {
  let answers;
  const onFound = vi.fn();
  const blockage = new Blockage(async () => answers, onFound);
  for (const step of steps) {
    answers = step === 'y';
    if (step === 'o') blockage.socketOpened();
    else await blockage.socketFailed();
  }
  return onFound.mock.calls.length;
}

test.each([
  ['a dropped upgrade', 'yyyyyy', 1],
  ['a cut connection', 'onnnnnn', 0],
  ['a server that restarts again and again', 'onyonyonyo', 0],
  ['a server that keeps falling over', 'yynyynyy', 0],
])('%s: %s gives %i alarms', async (_, steps, alarms) => {
  expect(await alarmsAfter(steps)).toBe(alarms);
});

test('requests that one outage held up count once', async () => {
  const blockage = new Blockage(async () => true, vi.fn());
  await Promise.all([1, 2, 3, 4].map(() => blockage.socketFailed()));
  expect(blockage.found).toBe(false);
});
