import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { type GameRecord, goesOnFrom } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import type { LevelName } from '../machine/levels/level.js';
import type { Games, GameSummary, StoredGame } from '../storage/games.js';
import { localRivalIn, type Saver } from './local-game.js';
import { MachineGame, type MachineSettings } from './machine-game.js';
import { namesIn, TwoPlayerGame } from './two-player-game.js';

/** A match on a screen. `game` is `undefined` once it is deleted, and is replaced when another tab goes ahead in it. */
export interface OpenMatch {
  readonly game: ReadonlySignal<MachineGame | TwoPlayerGame | undefined>;
  close(): void;
}

/** Whom a stored game can go on against, where no bot can be run. */
export function storedRivalIn({
  record,
  you,
  watched,
}: Pick<GameSummary, 'record' | 'you' | 'watched'>): LevelName | 'person' | undefined {
  const rival = localRivalIn({ players: record.players, seat: you, watched });
  return rival === 'bot' ? undefined : rival;
}

/** Begins and opens the matches that live in a store, which any number of tabs may share. */
export class StoredMatches {
  readonly #games: Games;
  readonly #saver: Saver;
  readonly #machine: MachineSettings;

  constructor(games: Games, newId: () => string, machine: Omit<MachineSettings, 'saver'>) {
    this.#games = games;
    this.#saver = {
      newId,
      save: (snapshot) => void games.save({ ...snapshot, you: localRivalIn(snapshot.record) === 'person' ? null : 0 }),
    };
    this.#machine = { ...machine, saver: this.#saver };
  }

  /** Returns the new game's id. */
  async beginAgainstMachine(rules: Rules, level: LevelName, ships: readonly Placement[]): Promise<string> {
    const first = await MachineGame.begin({ rules, rival: level, ships }, this.#machine);
    this.#saver.save(first);
    return first.id;
  }

  /** Returns the new game's id. */
  beginForTwo(rules: Rules): string {
    const first = TwoPlayerGame.begin(rules, this.#saver);
    this.#saver.save(first);
    return first.id;
  }

  async open(id: string): Promise<OpenMatch> {
    const game = signal(this.#takeUp(this.#games.get(id) ?? (await this.#games.load(id))));
    const stop = effect(() => {
      const open = game.value;
      const stored = open && this.#games.get(open.id);
      if (!open || (stored && !isAhead(stored.record, open.snapshot.record))) return;
      open.close();
      game.value = untracked(() => this.#takeUp(stored));
    });
    function close(): void {
      stop();
      game.peek()?.close();
    }
    return { game, close };
  }

  #takeUp(stored: StoredGame | undefined): MachineGame | TwoPlayerGame | undefined {
    const rival = stored && storedRivalIn(stored);
    if (!rival) return undefined;
    return rival === 'person' ? new TwoPlayerGame(stored, this.#saver) : new MachineGame(stored, this.#machine);
  }
}

/** Whether the stored record has moves, hints or names that ours lacks, which is another tab's doing. */
function isAhead(stored: GameRecord, ours: GameRecord): boolean {
  const renamed = namesIn(stored).some((name, seat) => name !== namesIn(ours)[seat]);
  return renamed || !goesOnFrom(ours, stored) || (stored.hints ?? 0) > (ours.hints ?? 0);
}
