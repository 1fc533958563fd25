import { computed, signal } from '@preact/signals-core';
import { parseRecord } from '../game/parse.js';
import { type GameRecord, MAX_RECORD_SIZE } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { isOver } from '../game/score.js';
import type { SeatNumber } from '../game/shot.js';
import { importArchive, type ImportRefusal, isArchive, MAX_ARCHIVE_SIZE, placeRecord } from '../storage/archive.js';
import { dataIn } from '../storage/backend.js';
import { gameFormat, Games, type GameSummary, seatId, skillFormat, type StoredGame } from '../storage/games.js';
import { draftFormat } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import { statisticsOf } from './statistics.js';

export const PAGE_SIZE = 50;
/** A chart of skill shows this many of the latest games. More would not be told apart. */
const CHARTED = 100;
/** Goes up whenever the review's measure of skill changes, so that stored figures are worked out again. */
const MEASURE = 2;

export interface ChosenFile {
  readonly size: number;
  readonly lastModified: number;
  text(): Promise<string>;
}

export type FileRefusal =
  | ImportRefusal
  | { readonly code: 'record-too-large' }
  | { readonly code: 'archive-too-large'; readonly mebibytes: number };

/** An archive is taken whole. One game is then opened, unless it waits in `unclaimed`. */
export type Imported = Result<'archive' | 'unclaimed' | StoredGame, FileRefusal>;

/** The list of games, a page at a time, with its statistics and skills, and the import of files. */
export class History {
  /** Newest first. A rematch counts once its player has touched a ship. */
  readonly listed = computed(() => this.#games.summaries().filter((game) => this.#isBegun(game)));
  readonly pages = computed(() => Math.ceil(this.listed.value.length / PAGE_SIZE));
  /** From zero. */
  readonly page = computed(() => Math.max(0, Math.min(this.#wanted.value, this.pages.value - 1)));
  readonly shown = computed(() => this.listed.value.slice(this.page.value * PAGE_SIZE).slice(0, PAGE_SIZE));
  /** For each set of rules: the standings, and the games of its chart of skill, oldest first. */
  readonly statistics = computed(() =>
    statisticsOf(this.listed.value).map(({ games, ...figures }) => ({
      ...figures,
      charted: games
        .filter((game) => showsSkill(game) && this.skillOf(game.id) !== null)
        .slice(0, CHARTED)
        .reverse(),
    })),
  );
  /** The ids of the games on the screen that lack their skill. */
  readonly unrated = computed(() =>
    [...this.shown.value.filter(showsSkill), ...this.statistics.value.flatMap(({ charted }) => charted)]
      .map(({ id }) => id)
      .filter((id) => this.skillOf(id) === undefined),
  );
  /** A finished game from a file. It is stored once the player has said whose it is. */
  readonly unclaimed = signal<StoredGame | undefined>(undefined);
  readonly #store: Store;
  readonly #games: Games;
  readonly #wanted = signal(0);

  constructor(store: Store) {
    this.#store = store;
    this.#games = new Games(store);
  }

  turnTo(page: number): void {
    this.#wanted.value = page;
  }

  /** `null` for a game with too few choices to score, and `undefined` until it is worked out. */
  skillOf(id: string): number | null | undefined {
    const stored = this.#store.of(skillFormat).get(id);
    return stored?.measure === MEASURE ? stored.skill : undefined;
  }

  /** Works out the skills that are lacking, one game at a time. */
  async rate(skillIn: (record: GameRecord, seat: SeatNumber) => Promise<number | null>): Promise<void> {
    const tried = new Set<string>();
    const next = (): string | undefined => this.unrated.value.find((id) => !tried.has(id));
    await this.#store.load(skillFormat);
    for (let id = next(); id !== undefined; id = next()) {
      tried.add(id);
      const game = await this.#store.of(gameFormat).read(id);
      if (!game) continue;
      const skill = await skillIn(game.record, game.you ?? 0);
      if (this.#games.summary(id)) await this.#store.of(skillFormat).set(id, { measure: MEASURE, skill });
    }
  }

  async import(file: ChosenFile): Promise<Imported> {
    if (file.size > MAX_ARCHIVE_SIZE) return refuse({ code: 'archive-too-large', mebibytes: MAX_ARCHIVE_SIZE >> 20 });
    const text = await file.text();
    const data = dataIn(text);
    if (isArchive(data)) {
      const taken = await importArchive(this.#store, data, file.lastModified);
      return taken.ok ? accept('archive') : taken;
    }
    if (typeof data === 'object' && file.size > MAX_RECORD_SIZE) return refuse({ code: 'record-too-large' });
    const record = parseRecord(text);
    if (!record.ok) return record;
    const { game, isKnown } = await placeRecord(this.#store, record.value, file.lastModified);
    if (isKnown || game.you === null || !isOver(game.record)) return this.#add(game);
    this.unclaimed.value = game;
    return accept('unclaimed');
  }

  /** Someone else's game is kept as an onlooker's, and counts in no figure. */
  async claim(isOwn: boolean): Promise<Imported> {
    const game = this.unclaimed.value;
    if (!game) return accept('unclaimed');
    this.unclaimed.value = undefined;
    const wasOnline = game.record.players.every(({ kind }) => kind !== 'machine');
    return this.#add(isOwn ? game : { ...game, you: null, watched: wasOnline });
  }

  async #add(game: StoredGame): Promise<Imported> {
    const saved = await this.#store.commit(this.#games.edits(game));
    return saved.ok ? accept(game) : refuse({ code: 'not-stored' });
  }

  #isBegun({ id, you, record, placed }: GameSummary): boolean {
    if (placed || isOver(record)) return true;
    return this.#store.of(draftFormat).get(you === null ? seatId(id, 0) : id)?.edited === true;
  }
}

/** A hint is the review's own advice, so a game with hints says little of its player. */
function showsSkill({ you, record, shots }: GameSummary): boolean {
  return you !== null && isOver(record) && !record.hints && shots > 0;
}
