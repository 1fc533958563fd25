import { type Cell, parseCell as readCell } from '../game/cell.js';
import { faultyPlayerField, parseRecord as readRecord } from '../game/parse.js';
import {
  type GameRecord,
  makeRecord as recordOf,
  type Participant,
  type RecordRefusal as DamagedRecord,
  replay as playThrough,
} from '../game/record.js';
import { accept, insist, refuse, type Result } from '../game/result.js';
import { LIMITS } from '../game/rules.js';
import type { Pair } from '../game/view.js';
import { type Review, review as judge } from '../review/review.js';
import { bad, type BadArgument, isList, isObject, oneOf, throwIf } from './arguments.js';
import { Game } from './game.js';

export type RecordRefusal = DamagedRecord | BadArgument;

const NO_RECORD = Object.freeze(bad('record', 'an object, as makeRecord gives or parseRecord reads'));
const A_NAME = `1 to ${LIMITS.maxNameLength} printable characters`;
const PLAYER_FIELDS: Record<string, string> = {
  kind: oneOf(['person', 'machine', 'bot']),
  name: A_NAME,
  level: A_NAME,
  seed: 'a string',
};

/** Reads a cell as people type it: `D4`, `d 4`, `4D`. It may lie off the grid. */
export function parseCell(text: string): Cell | undefined {
  if (typeof text !== 'string') throwIf(bad('text', 'a string'));
  return readCell(text);
}

/** A game as it is stored, both fleets included. Players that `parseRecord` would refuse are refused now. */
export function makeRecord(game: Game, players: Pair<Participant>): GameRecord {
  if (!(game instanceof Game)) throwIf(bad('game', 'a Game'));
  if (!isList(players) || players.length !== 2) throwIf(bad('players', "an array of two, such as { kind: 'person' }"));
  for (const [seat, player] of players.entries()) {
    const field = faultyPlayerField(player);
    if (field) throwIf(bad(`players.${seat}.${field}`, PLAYER_FIELDS[field]));
  }
  return recordOf(game, [{ ...players[0] }, { ...players[1] }]);
}

/** Reads a record, and vouches for it by playing it through the rules. */
export function parseRecord(text: string): Result<GameRecord, RecordRefusal> {
  if (typeof text !== 'string') return refuse(bad('text', "a string, as readFileSync(file, 'utf8') gives"));
  return readRecord(text);
}

/** The game that a record describes, ready to go on if it is unfinished. */
export function replay(record: GameRecord): Result<Game, RecordRefusal> {
  if (!isObject(record)) return refuse(NO_RECORD);
  const sound = readRecord(JSON.stringify(record));
  if (!sound.ok) return sound;
  const { rules, first, actions } = insist(playThrough(sound.value));
  const game = new Game(rules, first);
  for (const { seat, action } of actions) insist(game.act(seat, action));
  return accept(game);
}

/** Judges every shot of a record, and sums up each side. The record is first replayed through the rules. */
export function review(record: GameRecord): Result<Review, RecordRefusal> {
  return isObject(record) ? judge(record) : refuse(NO_RECORD);
}
