import { computed, signal } from '@preact/signals-core';
import { kindOf } from '../../game/berths.js';
import type { Cell } from '../../game/cell.js';
import { countKinds, largestVolley, type Rules, type ShipKind } from '../../game/rules.js';
import { type Answer, cellsOf, type Heard, isReport, type Outcome, type Report } from '../../game/shot.js';
import { tellsTotals } from '../../game/turns.js';
import type { KeptNotes, Notes } from '../../storage/notes.js';
import type { Collection, Saved } from '../../storage/store.js';
import type { Worked } from '../thinking.js';
import { asksVolley, choicesFor, freshNotes, isFinished, targetingIn } from './notes.js';
import { corrected, type Correction } from './slips.js';
import { NO_TOTALS, reportOf, type Totals } from './totals.js';
import type { adviserWork, Contradiction, Outlook } from './work.js';

/** Android and iOS take two taps within 300 to 350 ms for a double tap. Nobody hears two answers so quickly. */
const DOUBLE_TAP_MS = 400;

/** As a click tells it: when it was made, however late it is handled, and which of a quick run of clicks it is. */
export interface Tap {
  readonly timeStamp: number;
  readonly detail: number;
}

/** What came of the player's last entry. */
export type News =
  | { readonly type: 'noted' | 'tookBack'; readonly answers: readonly Heard[] }
  /** The last answer named no ship, and only this one fitted. */
  | { readonly type: 'inferred'; readonly answers: readonly Heard[]; readonly ship: string }
  | { readonly type: 'corrected'; readonly answers: readonly Heard[]; readonly correction: Correction }
  | ({ readonly type: 'refused' } & Contradiction);

/** An answer that still lacks its ship, and the whole answers to choose from. */
export interface Question {
  readonly about: Answer;
  readonly choices: readonly Answer[];
}

/** All that holds for one position only, and lapses when the notes move on, here or in another tab. */
export interface Moment {
  /** Missing while it is being worked out. */
  readonly outlook?: Outlook;
  readonly news?: News;
  readonly tapped?: Cell;
  readonly question?: Question;
  /** Where only totals are told: the volley, if it is not the one advised, and what is entered of it so far. */
  readonly picked?: readonly Cell[];
  readonly totals?: Totals;
}

/** Advises someone who plays on a real board, and keeps what they report. */
export class Adviser {
  readonly #kept: Collection<KeptNotes>;
  readonly #id: string;
  readonly #work: Worked<typeof adviserWork>;
  readonly #now: () => number;
  readonly #position = computed(() => positionOf(this.#kept.get(this.#id)?.notes));
  readonly #latest = signal<{ position: string; moment: Moment }>({ position: '', moment: {} });
  #busy = false;
  #pressed?: { readonly at: number; readonly button: string };

  constructor(kept: Collection<KeptNotes>, id: string, work: Worked<typeof adviserWork>, now: () => number = Date.now) {
    this.#kept = kept;
    this.#id = id;
    this.#work = work;
    this.#now = now;
  }

  get begun(): boolean {
    return this.#position.value !== '';
  }

  /** Only once it has `begun`. */
  get notes(): Notes {
    return this.#kept.get(this.#id)!.notes;
  }

  get moment(): Moment {
    const { position, moment } = this.#latest.value;
    return position === this.#position.value ? moment : {};
  }

  /** The cell that the next answer is about: one taken back, or else the one advised, unless the player picks another. */
  get chosen(): Cell | undefined {
    return this.moment.tapped ?? this.#awaited[0];
  }

  /** All the cells that the next entry is about: a whole volley where only totals are told. */
  get aimed(): readonly Cell[] {
    if (tellsTotals(this.notes.rules)) return this.moment.picked ?? this.#awaited;
    return this.chosen ? [this.chosen] : [];
  }

  get #awaited(): readonly Cell[] {
    const { reopened = [], called } = this.notes;
    return reopened.length > 0 ? reopened : (this.moment.outlook?.advice ?? called);
  }

  /** What one press can mend: the likeliest slips behind a refused answer, or the ship that was inferred. */
  get corrections(): readonly Correction[] {
    const { news } = this.moment;
    if (news?.type === 'refused') return news.slips;
    const was = this.notes.answers.at(-1);
    if (news?.type !== 'inferred' || !was || isReport(was)) return [];
    const { rules } = this.notes;
    const { size } = kindOf(rules, news.ship)!;
    // One slip most often hides one hit, so a ship that is one cell longer comes first.
    const distance = (kind: ShipKind): number => Math.abs(kind.size - size - 1);
    const others = countKinds(targetingIn(this.notes).enemyAfloat).filter(({ name }) => name !== news.ship);
    return others.sort((a, b) => distance(a) - distance(b)).map(({ name }) => ({ was, now: { ...was, ship: name } }));
  }

  get totals(): Totals {
    return this.moment.totals ?? NO_TOTALS;
  }

  /** The totals as a report on the cells aimed at, once they are whole. */
  get drafted(): Report | undefined {
    return reportOf(this.notes.rules, this.aimed, this.totals);
  }

  /** What was reported of the cell that the player tapped, to offer it for taking back. */
  get recalled(): Heard | undefined {
    const { tapped } = this.moment;
    return tapped && this.notes.answers.find((heard) => cellsOf(heard).includes(tapped));
  }

  begin(rules: Rules, letterRows: boolean = false): Promise<Saved> {
    return this.#keep(freshNotes(rules, letterRows));
  }

  /** Goes on with the kept game, or else begins one. Either way the labels stay, unless others are given. */
  async resume(rules: Rules, letterRows?: boolean): Promise<Saved> {
    const kept = (await this.#kept.load(this.#id))?.notes;
    const notes = kept && !isFinished(kept) ? kept : freshNotes(rules, kept?.letterRows);
    return this.#keep({ ...notes, letterRows: letterRows ?? notes.letterRows });
  }

  discard(): Promise<Saved> {
    return this.#kept.remove(this.#id);
  }

  /** Works out the odds and the advice for the notes as they stand. */
  async think(): Promise<Outlook> {
    const position = this.#position.value;
    const outlook = await this.#work.outlook(this.notes);
    if (position === this.#position.value) this.#note({ outlook });
    return outlook;
  }

  /** Thinks about each new position, until the function that it returns is called. */
  keepThinking(): () => void {
    return this.#position.subscribe((position) => void (position && this.think()));
  }

  /** Acts on the press of a button that stays in its place, unless it is the second half of a double tap. */
  async press(button: Outcome | 'undo', { timeStamp: at, detail }: Tap): Promise<void> {
    if (this.#pressed?.button === button && (detail === 2 || at - this.#pressed.at < DOUBLE_TAP_MS)) return;
    this.#pressed = { at, button };
    await (button === 'undo' ? this.undo() : this.answer(button));
  }

  /** Where only totals are told, an unshot cell joins the volley or leaves it. A full volley drops its oldest cell. */
  choose(cell: Cell): void {
    const { aimed, notes } = this;
    this.#pressed = undefined;
    this.#note({ tapped: cell, news: undefined, question: undefined });
    if (!tellsTotals(notes.rules) || this.recalled) return;
    const picked = aimed.includes(cell) ? aimed.filter((other) => other !== cell) : [...aimed, cell];
    this.#note({ picked: picked.slice(-notes.volley) });
  }

  enterTotals(totals: Totals): void {
    this.#note({ totals, news: undefined });
  }

  async reportTotals(): Promise<void> {
    if (this.drafted) await this.report([this.drafted]);
  }

  /** Answers for the chosen cell, or asks for the ship if that is in question. */
  async answer(outcome: Outcome): Promise<void> {
    const cell = this.chosen;
    if (!cell) return;
    const choices = choicesFor(targetingIn(this.notes), cell, outcome);
    if (choices.length === 1) return this.report(choices, true);
    const about = { cell, outcome };
    this.#note({ question: { about, choices: outcome === 'hit' ? [...choices, about] : choices } });
  }

  /** Takes all the answers or none. `inferred` says that the player did not name the ship of the last. */
  report(answers: readonly Heard[], inferred: boolean = false): Promise<void> {
    const last = answers.at(-1);
    const ship = inferred && last && !isReport(last) && last.ship;
    const news: News = ship ? { type: 'inferred', answers, ship } : { type: 'noted', answers };
    return this.#change((notes) => this.#weigh(notes, answers, news));
  }

  /** Takes one of the `corrections`. A slip is mended in its place, and the entry that it held up is noted. */
  async correct(correction: Correction): Promise<void> {
    const { news } = this.moment;
    if (news?.type === 'refused') {
      const answers = corrected(news.reported, correction);
      const mended = { ...this.notes, answers: corrected(this.notes.answers, correction) };
      return this.#change(() => this.#weigh(mended, answers, { type: 'corrected', answers, correction }));
    }
    if (news?.type !== 'inferred') return;
    // The other ship did not fit, so this is refused in its turn, with the slips that would let it stand.
    await this.undo();
    await this.report([correction.now]);
  }

  takeBack(cell: Cell): Promise<void> {
    return this.#change(async (notes) => {
      const { notes: next, taken } = await this.#work.takeBack(notes, cell);
      return { next, news: { type: 'tookBack', answers: taken } };
    });
  }

  async undo(): Promise<void> {
    const last = this.notes.answers.at(-1);
    if (last) await this.takeBack(cellsOf(last)[0]);
  }

  /** False if the rules allow no volley of that size. */
  async setVolley(volley: number): Promise<boolean> {
    if (!asksVolley(this.notes.rules) || volley < 1 || volley > largestVolley(this.notes.rules)) return false;
    await this.#keep({ ...this.notes, volley, called: [] });
    return true;
  }

  async #weigh(notes: Notes, answers: readonly Heard[], news: News): Promise<{ next?: Notes; news: News }> {
    const reported = await this.#work.report(notes, this.moment.outlook?.advice ?? notes.called, answers);
    return reported.ok ? { next: reported.value, news } : { news: { type: 'refused', ...reported.refusal } };
  }

  /** One change at a time. It is dropped if the notes moved on meanwhile. */
  async #change(work: (notes: Notes) => Promise<{ next?: Notes; news: News }>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const position = this.#position.value;
    const { next, news } = await work(this.notes).finally(() => (this.#busy = false));
    if (position !== this.#position.value) return;
    const saving = next && this.#keep(next);
    this.#note({ news, question: undefined });
    await saving;
  }

  #keep(notes: Notes): Promise<Saved> {
    return this.#kept.set(this.#id, { notes, played: this.#now() });
  }

  #note(change: Moment): void {
    this.#latest.value = { position: this.#position.value, moment: { ...this.moment, ...change } };
  }
}

/** Changes whenever the advice may. */
function positionOf(notes: Notes | undefined): string {
  if (!notes) return '';
  // Storage may give the same fields back in another order.
  const answers = notes.answers.map((heard) =>
    Object.entries(heard)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );
  return JSON.stringify([answers, notes.called, notes.reopened, notes.volley]);
}
