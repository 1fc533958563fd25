import type { Cell } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { isYourMove, targetingOf } from '../../game/view.js';
import { allowsHints, hintOf } from '../../play/hint.js';
import type { Overlays } from '../../play/picture.js';
import { pendingCells, statusOf } from '../../play/status.js';
import { callLine, type CallRefusal, isFull } from '../../play/volley.js';
import { t } from '../../words/en/terminal.js';
import { wordHint, wordRefusal, wordStatus } from '../../words/game.js';
import type { Question, Steering } from '../render/renderer.js';
import { HeldEnter } from './held-enter.js';
import { attempt, type Stage, type Surroundings, YES } from './stage.js';

export class FiringStage implements Stage {
  readonly #around: Surroundings;
  readonly #grid: Grid;
  readonly #heldEnter = new HeldEnter();
  #cursor: Cell;
  #called: readonly Cell[] = [];
  #resigning = false;
  #heatMap: Overlays | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#grid = Grid.of(around.seat.view.rules);
    this.#cursor = this.#grid.step('A1', (this.#grid.width - 1) >> 1, (this.#grid.height - 1) >> 1);
  }

  question(): Question {
    const { seat, renderer, names } = this.#around;
    const { view } = seat;
    const cursor = renderer.steerable ? this.#cursor : undefined;
    const undo = view.rules.turns === 'salvo' ? ['undo'] : [];
    const entries = [...undo, allowsHints(seat) ? 'hint' : 'say', 'log', 'help', 'resign', 'quit'];
    const guide = [t.aimHow(renderer.steerable), ...entries].join(' · ');
    const aim = { called: this.#called, ...this.#heatMap };
    if (this.#resigning) return { guide: 'yes · no', prompt: t.yesOrNo(t.resignSure) };
    const pending = pendingCells(seat.table);
    if (pending.length > 0) return { guide, aim: { called: pending }, wait: t.pendingShot(pending.join(' ')) };
    if (!isYourMove(view)) return { guide, cursor, wait: wordStatus(t, statusOf(view), names) };
    if (isFull(view, this.#called)) return { guide, aim, prompt: t.volleyReady };
    const shot = view.volley > 1 ? t.shotOf(this.#called.length + 1, view.volley) : t.yourShot;
    return { guide, cursor, aim, prompt: t.cursorAt(shot, cursor) };
  }

  steer(steering: Steering): void {
    this.#heatMap = undefined;
    this.#heldEnter.release();
    if (steering.type === 'arrow') this.#cursor = this.#grid.step(this.#cursor, steering.columns, steering.rows);
  }

  async enter(text: string): Promise<void> {
    const { seat, renderer, interactive } = this.#around;
    if (!text && renderer.steerable && this.#heldEnter.repeats()) return renderer.tell(t.aimFirst);
    this.#heldEnter.release();
    const confirming = this.#resigning;
    this.#heatMap = undefined;
    this.#resigning = !confirming && interactive && text === 'resign';
    if (this.#resigning || (confirming && !YES.test(text))) return;
    if (confirming || text === 'resign') return attempt(this.#around, { type: 'resign' });
    if (text === 'hint') return this.#hint();
    if (text === 'undo') return this.#undo();
    if (!isYourMove(seat.view) || pendingCells(seat.table).length > 0) return this.#tooSoon(text);
    if (text || isFull(seat.view, this.#called)) return this.#call(text);
    if (renderer.steerable) return this.#call(this.#cursor);
  }

  #tooSoon(text: string): void {
    const { renderer } = this.#around;
    renderer.handBack?.(text);
    renderer.tell(wordRefusal(t, { code: 'not-your-turn' }));
  }

  #undo(): void {
    if (this.#called.length === 0) this.#around.renderer.tell(t.firedForGood);
    this.#called = this.#called.slice(0, -1);
  }

  /** The heat map stays until the next key, with the cursor on the hinted cell. */
  async #hint(): Promise<void> {
    const { seat, renderer } = this.#around;
    if (!allowsHints(seat)) return renderer.tell(wordRefusal(t, { code: 'no-hints' }));
    const targeting = targetingOf(seat.view, seat.view.you ?? 0);
    const { counsel } = await import('../../review/counsel.js');
    const odds = counsel.odds(targeting);
    if (!odds.ok) return renderer.tell(wordRefusal(t, { code: 'too-crowded' }));
    seat.noteHint?.();
    const hint = hintOf(targeting.grid, odds.value, counsel.advise(targeting, seat.view.volley), this.#called);
    this.#heatMap = { chances: odds.value.chances, advised: [hint?.cell] };
    this.#cursor = hint?.cell ?? this.#cursor;
    renderer.tell(`${t.inPerCent} ${wordHint(t, hint, 1)}`);
  }

  async #call(text: string): Promise<void> {
    const { seat, renderer, interactive } = this.#around;
    const { called, refusals, ready } = callLine(seat.view, this.#called, text);
    for (const refusal of refusals) renderer.tell(this.#word(refusal));
    // A pipe can't be asked, so there an overfull volley is fired without its surplus.
    const firing = ready || (!interactive && isFull(seat.view, called));
    this.#cursor = called.at(-1) ?? this.#cursor;
    this.#called = firing ? [] : called;
    if (firing) await attempt(this.#around, { type: 'fire', cells: called });
  }

  #word(refusal: CallRefusal): string {
    if (this.#around.interactive || refusal.code !== 'too-many-cells') return wordRefusal(t, refusal);
    return t.leftOut(refusal.surplus.join(' '));
  }
}
