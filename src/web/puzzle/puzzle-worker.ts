import { expose } from 'comlink';
import { nextHint } from '../../puzzle/deduction/hint.js';
import { examine } from '../../puzzle/examine.js';
import { generate } from '../../puzzle/generate.js';
import { solve } from '../../puzzle/solve.js';

const work = { generate, solve, nextHint, examine };

export type PuzzleWork = typeof work;
expose(work);
