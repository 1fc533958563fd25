import type { RecordRefusal } from '../game/record.js';
import type { Refusal } from '../game/refusal.js';
import { HOUSE_SWITCHES, SWITCHES } from '../game/rules.js';
import { OUTCOMES } from '../game/shot.js';
import type { Malformation } from '../puzzle/formats/reading.js';
import type { MemoryRefusal } from '../machine/memory/parse-memory.js';
import { t } from '../words/terminal.js';
import { say, type Wording } from '../words/wording.js';
import type { ShipRefusal } from './answers.js';
import { oneOf, wordFault, type WrongFleet } from './arguments.js';
import type { OddsRefusal } from './odds.js';
import type { PuzzleRefusal } from './puzzles.js';

type GameRefusal = Refusal | RecordRefusal | MemoryRefusal | OddsRefusal | ShipRefusal;

const CHOICES: Record<string, readonly unknown[]> = { ...SWITCHES, ...HOUSE_SWITCHES };
const RULE_FIELDS = ['width', 'height', 'fleet', 'volley', ...Object.keys(CHOICES)];
const SHIP_FIELDS = ['name', 'size', 'guns', 'shape'];

const ANSWER_FIELDS = new Map([
  ['cell', "a cell such as 'A1'"],
  ['outcome', `${oneOf(OUTCOMES)}; under totals, give the reports`],
  ['ship', 'the name of the ship, which a sinking has, a hit may have and a miss has not'],
  ['cells', 'an array of one cell or more'],
  ['hits', 'how many of the cells hit'],
  ['struck', 'an array with a name for each hit'],
  ['sunk', 'an array of names, no more than the hits'],
]);

/** A screen offers only the values that there are, but a program has to be told them. */
function wordBadRules(field: string): string {
  const [rule, ship, part] = field.split('.');
  if (!field) return 'rules must be an object such as PRESETS.classic.';
  if (!RULE_FIELDS.includes(rule)) return `There is no rule "${field}". A rule is ${oneOf(RULE_FIELDS)}.`;
  if (ship && !SHIP_FIELDS.includes(part))
    return `The rule "${field}" is not valid. A ship is { ${SHIP_FIELDS.join(', ')} }.`;
  if (rule in CHOICES && rule !== 'answers') return `The rule "${field}" must be ${oneOf(CHOICES[rule])}.`;
  const sentence = say(t.refusals, { code: 'bad-rules', field });
  return sentence.includes(`"${field}"`) ? sentence : `The rule "${field}" is not valid. ${sentence}`;
}

/** The screens' sentences, and those that only a program has cause to hear. */
const SENTENCES: Wording<GameRefusal> = {
  ...t.refusals,
  'bad-argument': wordFault,
  'bad-rules': ({ field }) => wordBadRules(field),
  'bad-answer': ({ shot, field }) => {
    const expected = ANSWER_FIELDS.get(field.split('.')[0]) ?? 'left out: a report is { cells, hits, struck, sunk }';
    return `The "${field}" of shot ${shot} must be ${expected}.`;
  },
  'two-shooters': 'These are the shots of both seats. Give those of one.',
  impossible: ({ shot }) => `Shot ${shot} can’t be true: ${t.noLayout(shot === 1)}.`,
  'too-large': 'This position is too large to count exactly.',
  'damaged-memory': 'The memory is damaged.',
  // A record and a memory share this code.
  'newer-version': ({ version }) => `It is of version ${version}, from a newer Battleship. Update to open it.`,
};

/** Any refusal of the library, in English. Programs should go by its `code`, as the wording may change. */
export function describeRefusal(refusal: GameRefusal | PuzzleRefusal): string {
  if (refusal?.code === 'wrong-fleet' && 'expected' in refusal) return wordFault(refusal as WrongFleet);
  if (isIn<GameRefusal>(SENTENCES, refusal)) return say(SENTENCES, refusal);
  if (isIn<Malformation>(t.malformations, refusal)) return `Line ${refusal.line}: ${say(t.malformations, refusal)}`;
  throw new TypeError('refusal must be the "refusal" of a result that is not ok.');
}

function isIn<Coded extends { code: string }>(wording: Wording<Coded>, refusal: { code: string }): refusal is Coded {
  return Object.hasOwn(wording, refusal?.code);
}
