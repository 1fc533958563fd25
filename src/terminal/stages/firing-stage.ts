import { type Cell, parseCell, splitCells } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { isYourMove, targetingOf } from '../../game/view.js';
import type { Odds } from '../../odds/odds.js';
import { wordBest, wordOddsRefusal } from '../reports/heat-map.js';
import type { Question, Steering } from '../render/renderer.js';
import { attempt, type Stage, type Surroundings } from './stage.js';
import { quote } from '../text.js';
import { wordRefusal } from '../wording.js';

export class FiringStage implements Stage {
  readonly #around: Surroundings;
  readonly #grid: Grid;
  #cursor: Cell;
  #called: Cell[] = [];
  #resigning = false;
  #odds: Odds | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#grid = Grid.of(around.seat.view.rules);
    this.#cursor = this.#grid.step('A1', (this.#grid.width - 1) >> 1, (this.#grid.height - 1) >> 1);
  }

  question(): Question {
    const { seat, renderer, rival } = this.#around;
    const { view } = seat;
    const cursor = renderer.steerable ? this.#cursor : undefined;
    const how = cursor ? 'Arrows aim, Enter fires · or type D4' : 'Type a cell, such as D4';
    const guide = `${how}${view.rules.turns === 'salvo' ? ' · undo' : ''} · ${seat.table ? 'say' : 'hint'} · help · resign · quit`;
    if (this.#resigning) return { guide: 'yes · no', prompt: 'Resign this game? (yes/no)' };
    if (!isYourMove(view)) return { guide, cursor, wait: `${rival.subject} is aiming…` };
    const shot = view.volley > 1 ? `Shot ${this.#called.length + 1} of ${view.volley}` : 'Your shot';
    return { guide, cursor, called: this.#called, odds: this.#odds, prompt: `${shot}${cursor ? ` [${cursor}]` : ''}:` };
  }

  steer(steering: Steering): void {
    this.#odds = undefined;
    if (steering.type === 'arrow') this.#cursor = this.#grid.step(this.#cursor, steering.columns, steering.rows);
  }

  async enter(text: string): Promise<void> {
    const { renderer, interactive } = this.#around;
    this.#odds = undefined;
    if (this.#resigning) {
      this.#resigning = false;
      if (/^(y|yes)$/.test(text)) await attempt(this.#around, { type: 'resign' });
    } else if (text === 'resign') {
      if (interactive) this.#resigning = true;
      else await attempt(this.#around, { type: 'resign' });
    } else if (text === 'hint') await this.#hint();
    else if (text === 'undo') {
      if (!this.#called.pop()) renderer.tell('A shot that was fired can’t be taken back.');
    } else if (text) await this.#call(splitCells(text));
    else if (renderer.steerable) await this.#call([this.#cursor]);
  }

  /** The heat map stays until the next key, with the cursor on its best cell. */
  async #hint(): Promise<void> {
    const { seat, renderer } = this.#around;
    if (seat.table) return renderer.tell('There are no hints against a person. The review comes after the game.');
    const targeting = targetingOf(seat.view, seat.view.you ?? 0);
    const odds = (await import('../../odds/odds.js')).computeOdds(targeting);
    if (!odds.ok) return renderer.tell(wordOddsRefusal(odds.refusal, targeting));
    this.#odds = odds.value;
    this.#cursor = odds.value.best ?? this.#cursor;
    renderer.tell(`Chances in per cent. ${wordBest(targeting, odds.value)}`);
  }

  /** Adds cells to the volley, dropping only the bad ones, and fires it once it is full. */
  async #call(pieces: readonly string[]): Promise<void> {
    const { seat, renderer } = this.#around;
    const { view } = seat;
    if (view.you === null || !isYourMove(view)) return renderer.tell(wordRefusal({ code: 'not-your-turn' }));
    if (view.rules.turns !== 'salvo' && pieces.length > 1) {
      return renderer.tell(`${quote(pieces.join(' '))} is not one cell. Give a column and a row, as in D4.`);
    }
    const targeting = targetingOf(view, view.you);
    for (const [index, piece] of pieces.entries()) {
      if (this.#called.length === view.volley) {
        renderer.tell(`The volley is full; ${quote(pieces.slice(index).join(' ').toUpperCase())} was left out.`);
        break;
      }
      const cell = parseCell(piece);
      const aimed = cell && targeting.checkAim([...this.#called, cell]);
      if (!aimed) renderer.tell(`${quote(piece)} is not a cell. Give a column and a row, as in D4, or type help.`);
      else if (!aimed.ok) renderer.tell(wordRefusal(aimed.refusal));
      else this.#called.push((this.#cursor = cell));
    }
    if (this.#called.length === view.volley)
      await attempt(this.#around, { type: 'fire', cells: this.#called.splice(0) });
  }
}
