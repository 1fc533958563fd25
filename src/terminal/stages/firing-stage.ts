import type { Cell } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { isSalvo } from '../../game/turns.js';
import { isYourMove } from '../../game/view.js';
import { statusOf } from '../../play/status.js';
import { thinking } from '../../play/thinking.js';
import { Turn } from '../../play/turn.js';
import type { CallRefusal } from '../../play/volley.js';
import { t } from '../../words/terminal.js';
import { wordHint, wordRefusal, wordStatus } from '../../words/game.js';
import type { Pointing, Question, Steering } from '../render/renderer.js';
import { wordsFor } from '../text.js';
import { attempt, follow, HeldEnter, type Stage, type StageSettings, YES } from './stage.js';
import { VolleyPicker } from './volley-picker.js';

export class FiringStage implements Stage {
  readonly #settings: StageSettings;
  readonly #words: typeof t;
  readonly #grid: Grid;
  readonly #turn: Turn;
  readonly #heldEnter = new HeldEnter();
  #cursor: Cell;
  #resigning = false;
  readonly #picker: VolleyPicker;

  constructor(settings: StageSettings) {
    this.#settings = settings;
    this.#words = wordsFor(settings);
    this.#picker = new VolleyPicker(settings);
    this.#turn = new Turn(settings.seat, thinking);
    this.#grid = Grid.of(settings.seat.view.rules);
    this.#cursor = this.#grid.step('A1', (this.#grid.width - 1) >> 1, (this.#grid.height - 1) >> 1);
  }

  question(): Question {
    const { seat, renderer, names } = this.#settings;
    const { view } = seat;
    const { called, pending, full, allowsHints, overlays } = this.#turn;
    const aim = { ...overlays, lit: this.#picker.lit };
    const cursor = renderer.steerable ? this.#cursor : undefined;
    const undo = isSalvo(view.rules) ? ['undo'] : [];
    const hint = allowsHints ? ['hint'] : [];
    const say = seat.table ? ['say'] : [];
    const entries = [...undo, ...hint, ...say, 'log', 'help', 'resign', 'quit'];
    // The guide has one line, so with reports to pick it leaves the rest to the help.
    const others = view.reports ? [t.pickHow(renderer.steerable), ...hint, ...say, 'help'] : entries;
    const guide = [t.aimHow(renderer.steerable), ...others].join(' · ');
    if (this.#resigning) return { guide: 'yes · no', prompt: t.yesOrNo(t.resignSure) };
    if (pending.length > 0) return { guide, aim, wait: t.pendingShot(pending.map(this.#words.cell).join(' ')) };
    if (!isYourMove(view)) return { guide, cursor, aim: { lit: aim.lit }, wait: wordStatus(t, statusOf(view), names) };
    if (full) return { guide, aim, prompt: t.volleyReady };
    const single = view.left === undefined ? t.yourShot : t.shotsToGo(view.left);
    const shot = view.volley > 1 ? t.shotOf(called.length + 1, view.volley) : single;
    const mouseGuide = view.volley > 1 ? t.mouse.pick : t.mouse.fire;
    return { guide, mouseGuide, cursor, aim, prompt: t.cursorAt(shot, cursor && this.#words.cell(cursor)) };
  }

  steer(steering: Steering): void {
    this.#turn.hideHint();
    this.#heldEnter.release();
    if (steering.type === 'arrow') this.#cursor = this.#grid.step(this.#cursor, steering.columns, steering.rows);
    else this.#picker.step(steering.type === 'turn' ? -1 : 1);
  }

  /** A hint stays while the pointer travels to its cell. A click on a called cell takes it out of the volley. */
  async point({ type, cell }: Pointing): Promise<void> {
    if (!cell || type === 'spin' || this.#resigning) return;
    this.#cursor = cell;
    if (type === 'point' || !isYourMove(this.#settings.seat.view) || this.#turn.pending.length > 0) return;
    this.#turn.hideHint();
    if (this.#turn.called.includes(cell)) this.#turn.toggle(cell);
    else await this.#call(this.#words.cell(cell));
  }

  async enter(text: string): Promise<void> {
    const { seat, renderer, interactive } = this.#settings;
    if (!text && renderer.steerable && this.#heldEnter.repeats()) return renderer.tell(t.aimFirst);
    this.#heldEnter.release();
    const confirming = this.#resigning;
    this.#turn.hideHint();
    this.#resigning = !confirming && interactive && text === 'resign';
    if (this.#resigning || (confirming && !YES.test(text))) return;
    if (confirming || text === 'resign') return attempt(this.#settings, { type: 'resign' });
    if (text === 'hint') return this.#hint();
    if (text === 'undo') return this.#undo();
    if (this.#picker.enter(text)) return;
    if (!isYourMove(seat.view) || this.#turn.pending.length > 0) return this.#tooSoon(text);
    if (text || this.#turn.full) return this.#call(text);
    if (renderer.steerable) return this.#call(this.#words.cell(this.#cursor));
  }

  #tooSoon(text: string): void {
    const { renderer } = this.#settings;
    renderer.handBack?.(text);
    renderer.tell(wordRefusal(t, { code: 'not-your-turn' }));
  }

  #undo(): void {
    if (!this.#turn.undo()) this.#settings.renderer.tell(t.firedForGood);
  }

  /** The heat map stays until the next key, with the cursor on the hinted cell. */
  async #hint(): Promise<void> {
    if (!this.#turn.allowsHints) return this.#settings.renderer.tell(wordRefusal(t, { code: 'no-hints' }));
    await this.#turn.askHint();
    const { hint, refusal } = this.#turn;
    this.#cursor = hint?.cell ?? this.#cursor;
    this.#settings.renderer.tell(
      refusal ? wordRefusal(t, refusal) : `${t.inPerCent} ${wordHint(this.#words, hint, 1)}`,
    );
  }

  async #call(text: string): Promise<void> {
    const { renderer, interactive, letterRows } = this.#settings;
    const { called, refusals, ready } = this.#turn.call(text, letterRows);
    for (const refusal of refusals) renderer.tell(this.#word(refusal));
    this.#cursor = called.at(-1) ?? this.#cursor;
    // A pipe can't be asked, so there an overfull volley is fired without its surplus.
    if (ready || (!interactive && this.#turn.full)) await follow(this.#settings, this.#turn.fire());
  }

  #word(refusal: CallRefusal): string {
    if (this.#settings.interactive || refusal.code !== 'too-many-cells') return wordRefusal(this.#words, refusal);
    return t.leftOut(refusal.surplus.join(' '));
  }
}
