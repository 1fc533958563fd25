// The public engine, safe in a browser. Whatever is exported here must keep working in every later release.
export { type Cell, parseCell } from '../game/cell.js';
export type { RulesRefusal } from '../game/check-rules.js';
export { Game } from '../game/game.js';
export { parseRecord } from '../game/parse.js';
export { parseRules } from '../game/parse.js';
export { randomFleet } from '../game/random-fleet.js';
export { Random } from '../game/random.js';
export { type GameRecord, makeRecord, type Participant, type RecordRefusal, replay } from '../game/record.js';
export type { Refusal } from '../game/refusal.js';
export type { Result } from '../game/result.js';
export { PRESETS, type Rules, type ShipKind } from '../game/rules.js';
export type { Placement } from '../game/berths.js';
export type { Answer, Report, SeatNumber, Shot } from '../game/shot.js';
export type { Action, View } from '../game/view.js';
export type { AnswersRefusal } from './answers.js';
export { type KnownCell, knownCells, shipCells, type ShipRefusal } from './answers.js';
export { describeRefusal } from './describe-refusal.js';
export { type Odds, odds, type OddsRefusal } from './odds.js';
export {
  generatePuzzle,
  parsePuzzles,
  type Puzzle,
  type PuzzleRefusal,
  type PuzzleSolution,
  solvePuzzle,
} from './puzzles.js';
export type { LevelName } from '../machine/levels/level.js';
export { Machine } from '../machine/machine.js';
export { type Lesson, lessonOf, type Memory, remember } from '../machine/memory/memory.js';
export { type MemoryRefusal, parseMemory } from '../machine/memory/parse-memory.js';
export { type Review, review } from '../review/review.js';
