import type { GameRecord } from '../../../game/record.js';
import type { Rules } from '../../../game/rules.js';
import type { View } from '../../../game/view.js';
import { type Findings, findingsOf } from '../../../machine/memory/findings.js';
import { type Carried, carriedBy } from '../../../machine/memory/kept-memory.js';
import { lessonOf, type Memory } from '../../../machine/memory/memory.js';
import type { Opponent } from '../../../play/opponent.js';
import type { Recollection } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/en/saving.js';
import { MemoryStore } from '../../memory-store.js';
import { explain } from '../../output.js';
import { machineOpponent } from './opponents.js';

export interface AdmiralSettings {
  readonly rules: Rules;
  /** The first game's record, if it is resumed. */
  readonly opened?: GameRecord;
  /** A pipe neither reads nor teaches the stored memory. */
  readonly interactive: boolean;
  /** The id under which the present game is saved. */
  readonly savedId: () => string | undefined;
  readonly report: (message: string) => void;
}

/** The admiral over one match: what it brings to each game, and takes from it. No trouble with its memory stops play. */
export class Admiral implements Recollection {
  readonly #settings: AdmiralSettings;
  readonly #store: MemoryStore;
  #lastTrouble: string | undefined;

  constructor(settings: AdmiralSettings) {
    this.#settings = settings;
    this.#store = new MemoryStore(settings.rules, settings.report);
  }

  opponent(round: number, seed: string, pause: number): Opponent {
    const resumed = round === 1 ? this.#settings.opened : undefined;
    const { memory, remembered = memory }: Carried = resumed ? this.#carriedBy(resumed) : { memory: this.#recall() };
    const teaches = this.#settings.interactive && (resumed?.winner ?? null) === null;
    return {
      ...machineOpponent('admiral', seed, pause, memory),
      remembered,
      leave: (view) => {
        if (teaches && view.phase === 'over') this.#learn(view, resumed?.id);
      },
    };
  }

  findings(): Findings | undefined {
    const memory = this.#recall();
    return memory && findingsOf(memory);
  }

  forget(): boolean {
    this.#lastTrouble = undefined;
    this.#attempt(() => this.#store.forget());
    return this.#lastTrouble === undefined;
  }

  #recall(): Memory | undefined {
    return this.#settings.interactive ? this.#attempt(() => this.#store.recall()) : undefined;
  }

  #carriedBy(record: GameRecord): Carried {
    const carried = carriedBy(record);
    if (carried.fault === 'newer-version') this.#settings.report(t.carriedNewer);
    if (carried.fault === 'damaged-memory') this.#attempt(() => this.#store.setAsideCarried(record.remembered));
    return carried;
  }

  /** A game that two processes resumed is saved under two ids, but teaches under the one that it had. */
  #learn(view: View, resumedId: string | undefined): void {
    const id = resumedId ?? this.#settings.savedId() ?? crypto.randomUUID();
    this.#attempt(() => this.#store.learn(id, lessonOf(view)));
  }

  #attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      const trouble = t.memoryFailed(explain(error));
      if (trouble !== this.#lastTrouble) this.#settings.report(trouble);
      this.#lastTrouble = trouble;
      return undefined;
    }
  }
}
