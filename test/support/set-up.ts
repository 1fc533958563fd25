import fc from 'fast-check';
import { afterAll } from 'vitest';
import { endFile } from './file-end.js';

fc.configureGlobal({ seed: 1931, numRuns: 60 });

afterAll(endFile);
