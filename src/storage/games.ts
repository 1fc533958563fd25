import * as z from 'zod/mini';
import { parseRecord } from '../game/parse.js';
import { type GameRecord, goesOnFrom } from '../game/record.js';
import { accept, refuse } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { cellSchema, rulesSchema, seatSchema } from '../game/schemas.js';
import { isOver } from '../game/score.js';
import { type SeatNumber, shotsBy } from '../game/shot.js';
import { hitsBy, type Pair } from '../game/view.js';
import { asStored, type Format, versioned } from './format.js';
import type { Edit, Saved, Store } from './store.js';

export interface StoredGame {
  readonly id: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly played: number;
  /** The seat of this browser's player; `null` for someone else's game. */
  readonly you: SeatNumber | null;
  /** The score of its match before it. */
  readonly earlierWins: Pair<number>;
  readonly record: GameRecord;
  /** Others played it online. Its record alone reads like that of two players at this screen. */
  readonly watched?: boolean;
}

/** What a list needs of a game. It has the shape of the game, less the bulk of its record. */
export interface GameSummary extends Omit<StoredGame, 'record' | 'earlierWins'> {
  readonly record: Pick<GameRecord, 'rules' | 'players' | 'winner' | 'ending' | 'hints'>;
  /** Whether the player, or else the first seat, has placed a fleet. */
  readonly placed: boolean;
  /** Of the same seat. */
  readonly shots: number;
  readonly hits: number;
}

/** The last moment of the year 9999. A record's date can name no later one. */
const LATEST = 253_402_300_799_999;

/** In milliseconds since 1970. A time that no screen could show is damage. */
export const timeSchema = z.number().check(z.gte(0), z.lte(LATEST));
/** A draw counts a half. */
const pointsSchema = z.number().check(z.multipleOf(0.5));
export const scoreSchema = z.readonly(z.tuple([pointsSchema, pointsSchema]));

const gameEnvelope = versioned(
  'game',
  z.object({
    played: timeSchema,
    you: z.nullable(seatSchema),
    watched: z.optional(z.boolean()),
    earlierWins: scoreSchema,
    record: z.unknown(),
  }),
);

export const gameFormat: Format<StoredGame> = {
  kind: 'game',
  stored: ({ played, you, watched, earlierWins, record }) =>
    gameEnvelope.stored({ played, you, watched, earlierWins, record }),
  parse(data, id) {
    const found = gameEnvelope.parse(data, id);
    if (!found.ok) return found;
    const record = asStored(parseRecord(JSON.stringify(found.value.record ?? null)));
    return record.ok ? accept({ ...found.value, id, record: record.value }) : record;
  },
};

/** Thousands of games share a few sets of rules, so each set is checked once and held once. */
const knownRules = new Map<string, Rules>();

function sharedRules(text: string): Rules {
  const rules = knownRules.get(text) ?? rulesSchema.parse(JSON.parse(text));
  knownRules.set(text, rules);
  return rules;
}

type StoredSummary = Omit<GameSummary, 'record'> & { record: Omit<GameSummary['record'], 'rules'> & { rules: string } };

/** Every summary is read at each load, and comes from a checked game. So only what could break a screen is checked. */
function isSound({ played, record }: StoredSummary): boolean {
  return played >= 0 && played <= LATEST && [0, 1].every((seat) => typeof record.players[seat].kind === 'string');
}

const summaryEnvelope = versioned(
  'summary',
  z.custom<StoredSummary>((data) => isSound(data)),
);

export const summaryFormat: Format<GameSummary> = {
  kind: 'summary',
  stored: ({ record, ...rest }) =>
    summaryEnvelope.stored({ ...rest, record: { ...record, rules: JSON.stringify(record.rules) } }),
  parse(data, id) {
    const found = summaryEnvelope.parse(data, id);
    if (!found.ok) return found;
    const { record } = found.value;
    try {
      return accept({ ...found.value, record: { ...record, rules: sharedRules(record.rules) } });
    } catch {
      return refuse('damaged');
    }
  },
};

export function summaryOf({ id, played, you, watched, record }: StoredGame): GameSummary {
  const { rules, players, winner, ending, hints } = record;
  const fired = shotsBy(you ?? 0, record.shots);
  return {
    played,
    you,
    watched,
    id,
    record: { rules, players, winner, ending, hints },
    placed: record.fleets[you ?? 0].length > 0,
    shots: fired.length,
    hits: hitsBy(record, you ?? 0),
  };
}

/** By game or seat: the cells called so far. They count only while the player has fired `after` shots. */
export const volleyFormat = versioned('volley', z.object({ after: z.int(), called: z.readonly(z.array(cellSchema)) }));

/** By game: the shot at which its review stands, and whether the player is trying that shot again. */
export const REVIEW_PLACE = versioned('review', z.object({ index: z.int().check(z.gte(0)), trying: z.boolean() }));

/** By finished game: its player's skill, or `null` if it is not scored. It can always be worked out again, so no archive carries it. */
export const skillFormat = versioned('skill', z.object({ measure: z.int(), skill: z.nullable(z.number()) }));

/** The kinds that are stored under a game's id, or a seat's, and go when the game does. */
const BELONGINGS = ['volley', 'review', 'skill', 'draft'];

/** Two players at one screen each have a layout and a volley of their own, stored under this id. */
export function seatId(id: string, seat: SeatNumber): string {
  return `${id} ${seat}`;
}

/** The stored games: a small summary of each, for lists, and its record, which is read when it is wanted. */
export class Games {
  readonly #store: Store;
  readonly #now: () => number;

  constructor(store: Store, now: () => number = Date.now) {
    this.#store = store;
    this.#now = now;
  }

  /** Reads every summary, and the record of each unfinished game. */
  async open(): Promise<void> {
    await this.#store.load(summaryFormat);
    await Promise.all(this.#unfinishedIds().map((id) => this.load(id)));
  }

  /** Newest first. */
  summaries(): GameSummary[] {
    const entries = this.#store.of(summaryFormat).entries();
    return entries.map(([, summary]) => summary).sort((a, b) => b.played - a.played);
  }

  summary(id: string): GameSummary | undefined {
    return this.#store.of(summaryFormat).get(id);
  }

  /** Newest first. One that another tab has just begun follows once it is read. */
  unfinished(): StoredGame[] {
    const ids = this.#unfinishedIds();
    for (const id of ids.filter((id) => !this.get(id))) void this.load(id);
    return ids.flatMap((id) => this.get(id) ?? []);
  }

  /** A game that was loaded or saved here. */
  get(id: string): StoredGame | undefined {
    return this.#store.of(gameFormat).get(id);
  }

  load(id: string): Promise<StoredGame | undefined> {
    return this.#store.of(gameFormat).load(id);
  }

  /** Any `further` edits are part of the same transaction. */
  save(game: Omit<StoredGame, 'played'> & { played?: number }, ...further: Edit[]): Promise<Saved> {
    return this.#store.change([...this.edits({ ...game, played: game.played ?? this.#now() }), ...further]);
  }

  /** A game that another tab has taken further stays as that tab left it. */
  edits(game: StoredGame): Edit[] {
    let kept = game;
    function keepLater(before: StoredGame | undefined): StoredGame {
      const isBehind = before && goesOnFrom(before.record, game.record) && !goesOnFrom(game.record, before.record);
      kept = isBehind ? before : game;
      return kept;
    }
    return [
      this.#store.of(gameFormat).edit(game.id, keepLater),
      this.#store.of(summaryFormat).edit(game.id, () => summaryOf(kept)),
    ];
  }

  /** Removes a game with all that belongs to it. */
  remove(id: string): Promise<Saved> {
    const ids = [id, seatId(id, 0), seatId(id, 1)];
    const belongings = BELONGINGS.flatMap((kind) => ids.map((id) => ({ kind, id })));
    return this.#store.remove([{ kind: 'game', id }, { kind: 'summary', id }, ...belongings]);
  }

  #unfinishedIds(): string[] {
    const entries = this.#store.of(summaryFormat).entries();
    const unfinished = entries.filter(([, { record }]) => !isOver(record));
    return unfinished.sort(([, a], [, b]) => b.played - a.played).map(([id]) => id);
  }
}

/** The record with its place in this history, so that importing it gives the same back. */
export function exportedRecord({ id, played, you, record, watched }: StoredGame): GameRecord {
  return { ...record, id, date: new Date(played).toISOString(), seat: you, ...(watched && { watched }) };
}
