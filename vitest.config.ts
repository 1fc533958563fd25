import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace modules or globals, so each needs a process of its own. */
const APART = ['src/cli/commands/online/patiently.test.ts', 'src/storage/backend.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: ['{src,test}/**/*.test.ts'], exclude: APART, isolate: false } },
      { extends: true, test: { name: 'apart', include: APART } },
    ],
    unstubEnvs: true,
    restoreMocks: true,
    setupFiles: ['test/support/each-file.ts'],
    // The tests often wait for other processes, so one more than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});
