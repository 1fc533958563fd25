import { expose } from 'comlink';
import { nextHint } from '../../puzzle/deduction/hint.js';
import { generate } from '../../puzzle/generate.js';
import { solve } from '../../puzzle/solve.js';
import { examine } from './entry/examine.js';

const work = { generate, solve, nextHint, examine };

export type PuzzleWork = typeof work;
expose(work);
