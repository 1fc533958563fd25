import fc from 'fast-check';
import { afterAll } from 'vitest';
import { finishFile } from './after-file.js';

fc.configureGlobal({ seed: 1931, numRuns: 60 });
afterAll(finishFile);
