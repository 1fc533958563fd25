import type { Placement } from '../game/berths.js';
import { insist } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import type { Action, View } from '../game/view.js';
import { isLevelName, LEVEL_NAMES, type LevelName } from '../machine/levels/level.js';
import { Machine as TrustingMachine } from '../machine/machine.js';
import { type Lesson, lessonOf as lessonIn, type Memory, remember as learn } from '../machine/memory/memory.js';
import { parseMemory } from '../machine/memory/parse-memory.js';
import { bad, faultInCells, faultInFields, faultInSeed, faultInShips, oneOf, throwIf } from './arguments.js';
import { requireRules } from './rules.js';
import { requireView } from './views.js';

/** An opponent whose every move follows from its view, its seed and its memory. */
export class Machine extends TrustingMachine {
  /** Only `admiral` uses the memory, and only under the rules that it was made under. */
  constructor(level: LevelName, seed: string | number, memory?: Memory) {
    if (!isLevelName(level)) throw new RangeError(`level must be ${oneOf(LEVEL_NAMES)}.`);
    throwIf(faultInSeed(seed));
    super(level, seed, requireMemory(memory));
  }

  override decide(view: View): Action {
    return super.decide(requireView(view));
  }

  override place(rules: Rules): Placement[] {
    return super.place(requireRules(rules));
  }
}

/** The lesson in the admiral's own view of a finished game. Before the end there is nothing to learn. */
export function lessonOf(view: View): Lesson {
  return lessonIn(requireView(view));
}

/** The memory after one more game. What is illegal in the lesson is left out, and a memory of other rules is not used. */
export function remember(earlier: Memory | undefined, lesson: Lesson): Memory {
  throwIf(faultInFields('lesson', lesson, ['rules', 'fleet', 'shots', 'ownFleet', 'ownShots']));
  const rules = requireRules(lesson.rules);
  for (const field of ['fleet', 'ownFleet'] as const) {
    if (lesson[field] !== undefined) throwIf(faultInShips(`lesson.${field}`, lesson[field], rules));
  }
  for (const field of ['shots', 'ownShots'] as const) throwIf(faultInCells(`lesson.${field}`, lesson[field] ?? []));
  return learn(requireMemory(earlier), { ...lesson, rules });
}

/** A copy, so that the caller's stays theirs to change. */
function requireMemory(memory: Memory | undefined): Memory | undefined {
  if (memory === undefined || memory === null) return undefined;
  const parsed = parseMemory(memory);
  if (!parsed.ok) throwIf(bad('memory', 'undefined, or a memory as remember gives it'));
  return insist(parsed);
}
