// The public engine, safe in a browser. Whatever is exported here must keep working in every later release.
export type { Cell } from '../game/cell.js';
export type { RulesRefusal } from '../game/check-rules.js';
export type { Fired } from '../game/log.js';
export { parseRules } from '../game/parse.js';
export type { GameRecord, Participant } from '../game/record.js';
export type { Result } from '../game/result.js';
export type { Rules, ShipKind } from '../game/rules.js';
export type { Placement } from '../game/berths.js';
export type { Answer, Report, SeatNumber, Shot } from '../game/shot.js';
export type { Action, View } from '../game/view.js';
export type { AnswersRefusal } from './answers.js';
export { type KnownCell, knownCells, shipCells, type ShipRefusal } from './answers.js';
export { describeRefusal } from './describe-refusal.js';
export type { BadArgument } from './arguments.js';
export { Game, Practice, type Refusal } from './game.js';
export { lessonOf, Machine, remember } from './machine.js';
export { Random, randomFleet } from './random.js';
export { makeRecord, parseCell, parseRecord, type RecordRefusal, replay, review } from './records.js';
export { PRESETS } from './rules.js';
export { legalCells } from './views.js';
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
export type { Lesson, Memory } from '../machine/memory/memory.js';
export { type MemoryRefusal, parseMemory } from '../machine/memory/parse-memory.js';
export type { Review } from '../review/review.js';
