import { mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { GameRecord } from '../../game/record.js';
import { claim } from './claim.js';
import { newGamePath } from './saved-games.js';
import { freeName, keepAside, writeRecord } from './write-record.js';

export interface SavePlan {
  /** The file that holds the present game, whichever game of the match that is. */
  readonly file?: string;
  /** The file that the first game was read from. */
  readonly resumed?: string;
  /** Whether another process had that file when it was read. What was read may then be out of date. */
  readonly resumedInUse?: boolean;
}

export interface SaveListener {
  /** What `file` held was about to be replaced, and is now in `copy`. */
  keptAside(file: string, copy: string): void;
  /** Another process saves to `file`, so this game goes to `beside`. */
  diverted(file: string, beside: string): void;
  /** Called once, however many saves fail in a row. */
  failed(error: unknown): void;
}

/** Keeps the games of a match on disk. Trouble with the disk is reported, and never stops play. */
export class Autosave {
  readonly #plan: SavePlan;
  readonly #listener: SaveListener;
  #latest?: { readonly gameId: string; readonly path: string };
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
  pathOf(gameId: string): string | undefined {
    return this.#latest?.gameId === gameId ? this.#latest.path : undefined;
  }

  /** The record is asked for once its file is settled. */
  save(gameId: string, record: () => GameRecord): void {
    try {
      const path = this.pathOf(gameId) ?? this.#choosePath();
      this.#latest = { gameId, path };
      writeRecord(path, record());
      this.#failure = undefined;
    } catch (error) {
      if (!this.#failure) this.#listener.failed(error);
      this.#failure = error;
    }
  }

  #choosePath(): string {
    const resumed = this.#latest ? undefined : this.#plan.resumed;
    // A match that had to move beside its file stays there.
    const named = this.#plan.file && (this.#latest?.path ?? this.#plan.file);
    const file = named || (resumed ?? newGamePath());
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${file} is not a regular file`);
    mkdirSync(dirname(file), { recursive: true });
    const goesOn = resumed !== undefined && resolve(resumed) === resolve(file);
    if ((goesOn && this.#plan.resumedInUse) || !claim(file)) {
      const beside = freeName(file, claim);
      this.#listener.diverted(file, beside);
      return beside;
    }
    const copy = goesOn ? undefined : keepAside(file, claim);
    if (copy) this.#listener.keptAside(file, copy);
    return file;
  }
}
