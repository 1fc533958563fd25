import { signal } from '@preact/signals-core';
import type { Cell } from '../game/cell.js';
import type { Result } from '../game/result.js';
import { shotsBy } from '../game/shot.js';
import { isYourMove } from '../game/view.js';
import { type Advice, type Hint, hintAfter } from './hint.js';
import type { Overlays } from './picture.js';
import { type Seat, type SeatRefusal, until } from './seat.js';
import type { Thinker } from './thinking.js';
import { type Call, callLine, type CallRefusal, isFull, toggleCell } from './volley.js';

export type TurnRefusal = CallRefusal | SeatRefusal | { readonly code: 'too-crowded' };

/** The cells called so far. They count only while the player has fired `after` shots. */
export interface Aim {
  readonly after: number;
  readonly called: readonly Cell[];
}

type ShownAdvice = Advice & Pick<Aim, 'after'>;

/** A player's side of their turns in one game, at any seat: the volley being called, the hint, and what was refused. */
export class Turn {
  readonly #seat: Seat;
  readonly #thinker: Pick<Thinker, 'adviceFor'>;
  readonly #aim: { value: Aim | undefined };
  readonly #advice = signal<ShownAdvice>();
  readonly #refused = signal<{ readonly refusal: TurnRefusal | undefined; readonly moment: string }>();

  /** Give a stored `aim` for a volley that outlasts a reload. */
  constructor(seat: Seat, thinker: Pick<Thinker, 'adviceFor'>, aim: { value: Aim | undefined } = signal<Aim>()) {
    this.#seat = seat;
    this.#thinker = thinker;
    this.#aim = aim;
  }

  get called(): readonly Cell[] {
    const aim = this.#aim.value;
    return aim?.after === this.#fired && isYourMove(this.#seat.view) ? aim.called : [];
  }

  get full(): boolean {
    return isFull(this.#seat.view, this.called);
  }

  /** The cells of a volley that is on its way to the server. */
  get pending(): readonly Cell[] {
    return this.#seat.table?.pending.flatMap((action) => (action.type === 'fire' ? action.cells : [])) ?? [];
  }

  /** Against a person there are none. */
  get allowsHints(): boolean {
    return this.#seat.noteHint !== undefined;
  }

  /** Whether a hint was taken for this turn, and is still shown. */
  get hinted(): boolean {
    return this.#nextHint !== undefined;
  }

  /** The best cell to go with those called, unless it is called too. */
  get hint(): Hint | undefined {
    const hint = this.#nextHint;
    return hint && !this.called.includes(hint.cell) ? hint : undefined;
  }

  get overlays(): Overlays {
    const called = [...this.called, ...this.pending];
    return { called, chances: this.#presentAdvice?.odds.chances, advised: [this.hint?.cell] };
  }

  /** The last refusal, until the game moves on or the volley changes. */
  get refusal(): TurnRefusal | undefined {
    const refused = this.#refused.value;
    return refused?.moment === this.#moment ? refused.refusal : undefined;
  }

  /** Adds cells typed under the player's labels to the volley. It is for the screen to `fire` one that is ready. */
  call(line: string, letterRows: boolean = false): Call {
    return this.#take(callLine(this.#seat.view, this.called, line, letterRows));
  }

  /** Chooses a cell without firing, or takes it out of the volley again. */
  toggle(cell: Cell): void {
    this.#take(toggleCell(this.#seat.view, this.called, cell));
  }

  /** Takes back the last cell called. False if there is none. */
  undo(): boolean {
    const last = this.called.at(-1);
    if (last) this.toggle(last);
    return last !== undefined;
  }

  /** The volley stays called until it is answered, so that a reload meanwhile leaves it aimed. */
  async fire(): Promise<Result<void, SeatRefusal>> {
    const { after } = this.#aim.value ?? {};
    const fired = await this.#seat.act({ type: 'fire', cells: this.called });
    if (!fired.ok) this.refuse(fired.refusal);
    else if (this.#aim.value?.after === after) this.#aim.value = undefined;
    return fired;
  }

  /** A hint counts only if it comes in time for the turn that it was asked for. */
  async askHint(): Promise<void> {
    if (!this.allowsHints) return;
    // The size of the next volley is known only once the opponent has fired.
    await until(this.#seat, (view) => isYourMove(view) || view.phase === 'over');
    const { view } = this.#seat;
    if (view.phase !== 'playing') return;
    const after = this.#fired;
    const advice = await this.#thinker.adviceFor(view, this.#chosen);
    if (after !== this.#fired) return;
    this.refuse(advice ? undefined : { code: 'too-crowded' });
    if (!advice) return;
    this.#advice.value = { ...advice, after };
    this.#seat.noteHint?.();
    await this.#keepHintApt();
  }

  hideHint(): void {
    this.#advice.value = undefined;
  }

  refuse(refusal: TurnRefusal | undefined): void {
    this.#refused.value = { refusal, moment: this.#moment };
  }

  #take(call: Call): Call {
    if (this.pending.length > 0) return { called: this.called, refusals: [{ code: 'not-your-turn' }], ready: false };
    if (isYourMove(this.#seat.view)) this.#aim.value = { after: this.#fired, called: call.called };
    this.refuse(call.refusals.at(-1));
    void this.#keepHintApt();
    return call;
  }

  /** A hint that is shown follows the volley as it changes, and counts once. */
  async #keepHintApt(): Promise<void> {
    const shown = this.#presentAdvice;
    if (!shown || this.hinted || !isYourMove(this.#seat.view)) return;
    const advice = await this.#thinker.adviceFor(this.#seat.view, this.#chosen);
    if (advice && this.#presentAdvice && this.#fired === shown.after && hintAfter(advice, this.#chosen))
      this.#advice.value = { ...advice, after: shown.after };
  }

  /** The cells that a hint must go with. In a full volley it is for the last place. */
  get #chosen(): readonly Cell[] {
    return this.called.slice(0, this.#seat.view.volley - 1);
  }

  get #nextHint(): Hint | undefined {
    const advice = this.#presentAdvice;
    return advice && hintAfter(advice, this.#chosen);
  }

  get #fired(): number {
    const { you, shots } = this.#seat.view;
    return shotsBy(you ?? 0, shots).length;
  }

  get #presentAdvice(): ShownAdvice | undefined {
    const advice = this.#advice.value;
    return advice?.after === this.#fired && this.#seat.view.phase === 'playing' ? advice : undefined;
  }

  get #moment(): string {
    const { phase, shots } = this.#seat.view;
    return [phase, shots.length, ...this.called].join();
  }
}
