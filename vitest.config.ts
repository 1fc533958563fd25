import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const LOGIC = 'src/{game,odds,machine,review,puzzle,protocol,library}/**/*.test.ts';

export default defineConfig({
  test: {
    projects: [
      // These keep no state between tests, so their files share a process and load each module once.
      { extends: true, test: { name: 'logic', include: [LOGIC], isolate: false } },
      { extends: true, test: { name: 'rest', include: ['{src,test}/**/*.test.ts'], exclude: [LOGIC] } },
    ],
    setupFiles: ['test/support/seed.ts'],
    // The tests often wait for other processes, so one more than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});
