import { expect, onTestFinished, test, vi } from 'vitest';
import { showProgress } from './progress.js';

test('without a terminal, a long run tells how far it is, even while no game ends', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const progress = showProgress(4);
  progress.advance();
  vi.advanceTimersByTime(6000);
  progress.stop();
  vi.advanceTimersByTime(60_000);
  expect(write.mock.calls.flat()).toEqual(Array(2).fill('Played 1 of 4 games (25%)\n'));
});
