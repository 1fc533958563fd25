import type { Cell } from '../../game/cell.js';
import { type NumberedReport, reportsIn } from '../../play/reports.js';
import { t } from '../../words/terminal.js';
import { reportLine, wordsFor } from '../text.js';
import type { StageSettings } from './stage.js';

/** Under totals: which of the player's volleys is lit on their grid. It goes out when they fire the next. */
export class VolleyPicker {
  readonly #settings: StageSettings;
  #picked: { readonly number: number; readonly of: number } | undefined;

  constructor(settings: StageSettings) {
    this.#settings = settings;
  }

  get lit(): readonly Cell[] | undefined {
    return this.#reports[this.#number - 1]?.cells;
  }

  /** Goes round the volleys, with a stop at none between the last and the first. */
  step(by: 1 | -1): void {
    const stops = this.#reports.length + 1;
    this.#pick((this.#number + by + stops) % stops);
  }

  /** Takes `volley 3` or `3`, and `volley` for none. False if the entry is something else. */
  enter(text: string): boolean {
    const { seat, renderer } = this.#settings;
    if (!seat.view.reports || !/^(volley|report) *\d*$|^\d+$/.test(text)) return false;
    const number = Number(text.replace(/\D/g, ''));
    if (number > this.#reports.length) renderer.tell(t.pickRange(this.#reports.length));
    else this.#pick(number);
    return true;
  }

  #pick(number: number): void {
    const reports = this.#reports;
    this.#picked = { number, of: reports.length };
    if (number > 0) this.#settings.renderer.tell(reportLine(wordsFor(this.#settings), reports[number - 1]));
  }

  /** 0 for none. */
  get #number(): number {
    return this.#picked?.of === this.#reports.length ? this.#picked.number : 0;
  }

  get #reports(): NumberedReport[] {
    const { view } = this.#settings.seat;
    return reportsIn(view).filter(({ by }) => by === view.you);
  }
}
