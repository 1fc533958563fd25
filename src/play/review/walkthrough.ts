import { computed, signal } from '@preact/signals-core';
import type { Cell } from '../../game/cell.js';
import { countJudged, type Judgement } from '../../review/judgement.js';
import { REVIEW_PLACE, type StoredGame } from '../../storage/games.js';
import type { Store } from '../../storage/store.js';
import type { Worked } from '../thinking.js';
import type { News, Progress, reviewWork } from './work.js';

type Work = typeof reviewWork;

/** A cell tried in the place of a shot, and what the coach makes of it. */
export interface Attempt {
  readonly cell: Cell;
  readonly judged: ReturnType<Work['judgeTry']>;
}

/** Goes through the review of one game: how far the coach has got, the shot on the board, and Try again. */
export class Walkthrough {
  readonly game: StoredGame;
  readonly #store: Store;
  readonly #coach: Worked<Pick<Work, 'judgeTry'>>;
  readonly #progress = signal<Progress>({ judged: 0, exact: [], fleet: [], done: false });
  readonly #stop = computed(() => this.#store.of(REVIEW_PLACE).get(this.game.id) ?? { index: 0, trying: false });
  readonly #tried = signal<{ index: number; attempt?: Attempt } | undefined>(undefined);

  constructor(game: StoredGame, store: Store, coach: Worked<Pick<Work, 'judgeTry'>>) {
    this.game = game;
    this.#store = store;
    this.#coach = coach;
  }

  get progress(): Progress {
    return this.#progress.value;
  }

  /** How many shots there are to judge. */
  get count(): number {
    return countJudged(this.game.record);
  }

  /** There is no verdict before `counting`. */
  get phase(): 'judging' | 'summing-up' | 'counting' | 'estimated' | 'exact' {
    const { judged, judgements, sides, exact } = this.progress;
    if (!judgements) return 'judging';
    if (!sides) return 'summing-up';
    if (exact.length < judged) return 'counting';
    return exact.every((shot) => shot.exact) ? 'exact' : 'estimated';
  }

  /** Among the judged shots, from 0. */
  get place(): number {
    const { judgements = [] } = this.progress;
    const place = judgements.findLastIndex(({ index }) => index <= this.#stop.value.index);
    return Math.max(0, place);
  }

  /** The shot on the board, with its true odds once they are counted. Only after `judging`. */
  get shot(): Judgement {
    return this.progress.exact.at(this.place) ?? this.progress.judgements![this.place];
  }

  get trying(): boolean {
    return this.#stop.value.trying;
  }

  get attempt(): Attempt | undefined {
    const tried = this.#tried.value;
    return this.trying && tried?.index === this.shot.index ? tried.attempt : undefined;
  }

  /** Takes in what `reviewWork.review` tells. */
  hear({ exact = [], fleet = [], ...rest }: News): void {
    const before = this.progress;
    this.#progress.value = {
      ...before,
      ...rest,
      exact: [...before.exact, ...exact],
      fleet: [...before.fleet, ...fleet],
    };
  }

  /** Puts a shot on the board, by its index in the game. Trying it starts with a clean slate. */
  show(index: number, trying: boolean = false): void {
    this.#tried.value = undefined;
    void this.#store.of(REVIEW_PLACE).set(this.game.id, { index, trying });
  }

  goTo(place: number): void {
    const judgement = this.progress.judgements?.[Math.max(0, Math.min(place, this.count - 1))];
    if (judgement) this.show(judgement.index);
  }

  /** Only the latest try is answered. */
  async tryCell(cell: Cell): Promise<void> {
    const asked = { index: this.shot.index, attempt: this.attempt };
    this.#tried.value = asked;
    const judged = await this.#coach.judgeTry(this.game.record, asked.index, cell);
    if (this.#tried.value === asked) this.#tried.value = { ...asked, attempt: { cell, judged } };
  }
}
