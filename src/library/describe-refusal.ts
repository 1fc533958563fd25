import type { RecordRefusal } from '../game/record.js';
import type { Refusal } from '../game/refusal.js';
import type { MemoryRefusal } from '../machine/memory/parse-memory.js';
import { t } from '../words/terminal.js';
import { say, type Wording } from '../words/wording.js';
import type { ShipRefusal } from './answers.js';
import type { OddsRefusal } from './odds.js';
import type { PuzzleRefusal } from './puzzles.js';

type GameRefusal = Refusal | RecordRefusal | MemoryRefusal | OddsRefusal | ShipRefusal;

/** The screens' sentences, and those that only a program has cause to hear. */
const SENTENCES: Wording<GameRefusal> = {
  ...t.refusals,
  'bad-answer': ({ shot, field }) => `The "${field}" of shot ${shot} is missing or not valid.`,
  'two-shooters': 'These are the shots of both seats. Give those of one.',
  impossible: ({ shot }) => `Shot ${shot} can’t be true: ${t.noLayout(shot === 1)}.`,
  'too-large': 'This position is too large to count exactly.',
  'damaged-memory': 'The memory is damaged.',
  // A record and a memory share this code.
  'newer-version': ({ version }) => `It is of version ${version}, from a newer Battleship. Update to open it.`,
};

/** Any refusal of the library, in English. Programs should go by its `code`, as the wording may change. */
export function describeRefusal(refusal: GameRefusal | PuzzleRefusal): string {
  if (isIn<GameRefusal>(SENTENCES, refusal)) return say(SENTENCES, refusal);
  if (isIn<PuzzleRefusal>(t.malformations, refusal)) return `Line ${refusal.line}: ${say(t.malformations, refusal)}`;
  throw new TypeError('refusal must be the "refusal" of a result that is not ok.');
}

function isIn<Coded extends { code: string }>(wording: Wording<Coded>, refusal: { code: string }): refusal is Coded {
  return Object.hasOwn(wording, refusal?.code);
}
