import { resolve } from 'node:path';
import type { GameRecord } from '../game/record.js';
import { newGamePath } from './saved-games.js';
import { keepAside, writeRecord } from './write-record.js';

export interface SavePlan {
  /** The file that holds the present game, whichever game of the match that is. */
  readonly file?: string;
  /** The file that the first game was read from. */
  readonly resumed?: string;
}

export interface SaveListener {
  /** What `file` held was about to be replaced, and is now in `copy`. */
  keptAside(file: string, copy: string): void;
  /** Called once, however many saves fail in a row. */
  failed(error: unknown): void;
}

/** Keeps the games of a match on disk. Trouble with the disk is reported, and never stops play. */
export class Autosave {
  readonly #plan: SavePlan;
  readonly #listener: SaveListener;
  #latest?: { readonly round: number; readonly path: string };
  #failure: unknown;

  constructor(plan: SavePlan, listener: SaveListener) {
    this.#plan = plan;
    this.#listener = listener;
  }

  /** Why the last save failed, if it did. */
  get failure(): unknown {
    return this.#failure;
  }

  /** The file of that game of the match, if it is the one being saved. */
  pathOf(round: number): string | undefined {
    return this.#latest?.round === round ? this.#latest.path : undefined;
  }

  save(round: number, record: GameRecord): void {
    try {
      const path = this.pathOf(round) ?? this.#choosePath();
      this.#latest = { round, path };
      writeRecord(path, record);
      this.#failure = undefined;
    } catch (error) {
      if (!this.#failure) this.#listener.failed(error);
      this.#failure = error;
    }
  }

  #choosePath(): string {
    const { file } = this.#plan;
    const resumed = this.#latest ? undefined : this.#plan.resumed;
    if (!file) return resumed ?? newGamePath();
    if (resumed && resolve(resumed) === resolve(file)) return file;
    const copy = keepAside(file);
    if (copy) this.#listener.keptAside(file, copy);
    return file;
  }
}
