import { parseCell } from '../game/cell.js';
import { relabel } from '../game/lettering.js';
import { largestVolley } from '../game/rules.js';
import { cellsOf } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { callsVolleys, tellsTotals } from '../game/turns.js';
import type { Adviser } from '../play/adviser/adviser.js';
import { isFinished, targetingIn } from '../play/adviser/notes.js';
import type { Contradiction } from '../play/adviser/work.js';
import { pictureOf } from '../play/picture.js';
import { readAnswers } from '../play/read-answers.js';
import { wordAdvice, wordAnswers, wordConflict } from '../words/adviser.js';
import { t } from '../words/terminal.js';
import { wordRefusal } from '../words/game.js';
import { Board } from './render/board.js';
import type { Palette } from './render/palette.js';
import { drawOdds, wordOddsRefusal } from './reports/heat-map.js';
import { YES } from './stages/stage.js';
import { fleetList, printable, rulesLine, wordsFor } from './text.js';

/** The adviser at a terminal. Each method returns the lines to print. */
export class Assistant {
  readonly #adviser: Adviser;
  readonly #palette: Palette;
  #confirming = false;

  constructor(adviser: Adviser, palette: Palette) {
    this.#adviser = adviser;
    this.#palette = palette;
  }

  get prompt(): string {
    return this.#confirming ? '> ' : t.answerFor(this.#adviser.aimed.map(this.#words.cell).join(' '));
  }

  /** With cells under the player's labels. */
  get #words(): typeof t {
    return wordsFor(this.#adviser.notes);
  }

  get #how(): readonly string[] {
    const { rules } = this.#adviser.notes;
    if (tellsTotals(rules)) return t.assistHowTotals;
    return rules.reveal === 'never' ? t.assistHowSilent : t.assistHow;
  }

  async open(): Promise<string[]> {
    const { rules, answers } = this.#adviser.notes;
    const resumed = answers.length > 0 ? [t.resumedNotes(answers.length)] : [];
    return [rulesLine(rules).join(' '), ...this.#how, ...resumed, ...(await this.#advise())];
  }

  async enter(line: string): Promise<string[]> {
    const text = line.trim().toLowerCase();
    const volley = /^volley\s*(\d+)$/.exec(text);
    if (this.#confirming) return this.#confirm(text);
    if (!text) return [];
    if (text === 'help' || text === '?') return [...this.#how, ...t.assistMore];
    if (text === 'list') return [wordAnswers(this.#words, this.#adviser.notes.answers) || t.noShotsYet];
    if (text === 'new') return this.#askAfresh();
    if (volley) return this.#setVolley(Number(volley[1]));
    if (text === 'undo') return this.#undo();
    if (text.startsWith('undo ')) return this.#undoAt(line.trim().slice('undo '.length));
    return this.#report(line);
  }

  async #report(line: string): Promise<string[]> {
    const { notes, aimed, chosen } = this.#adviser;
    const implied = tellsTotals(notes.rules) && aimed.length > 0 ? aimed : chosen;
    const answers = readAnswers(line, targetingIn(notes), implied, notes.letterRows);
    if (!answers.ok) return [printable(wordRefusal(this.#words, answers.refusal))];
    await this.#adviser.report(answers.value);
    return this.#tellNews();
  }

  async #tellNews(): Promise<string[]> {
    const { moment } = this.#adviser;
    if (moment.news?.type === 'refused') return this.#explain(moment.news);
    if (moment.news?.type !== 'tookBack') return this.#advise();
    return [t.adviser.tookBack(wordAnswers(this.#words, moment.news.answers)), ...(await this.#advise())];
  }

  #explain({ refused, earlier, conflict }: Contradiction): string[] {
    const { notes } = this.#adviser;
    const heard = new TargetingGrid(notes.rules, [...earlier, refused]);
    const refusal = [wordOddsRefusal({ code: 'impossible', shot: earlier.length }, heard, notes.letterRows), t.notRecorded];
    if (conflict.length === 0) return refusal;
    const marks = { last: conflict.flatMap(cellsOf), called: cellsOf(refused) };
    const picture = pictureOf(new TargetingGrid(notes.rules, earlier), marks);
    const recorded = marks.last.findLast((cell) => targetingIn(notes).answerAt(cell));
    return [
      ...refusal,
      ...new Board(picture, this.#palette).draw(notes.letterRows),
      wordConflict(this.#words, refused, conflict),
      t.conflictKey(recorded && this.#words.cell(recorded)),
    ];
  }

  async #undo(): Promise<string[]> {
    if (this.#adviser.notes.answers.length === 0) return [t.nothingToUndo];
    await this.#adviser.undo();
    return this.#tellNews();
  }

  async #undoAt(text: string): Promise<string[]> {
    const { notes } = this.#adviser;
    const label = parseCell(text);
    if (!label) return [printable(t.undoWhich(text))];
    const cell = relabel(label, notes.letterRows);
    if (!targetingIn(notes).answerAt(cell)) return [t.noAnswerAt(label)];
    await this.#adviser.takeBack(cell);
    return this.#tellNews();
  }

  async #askAfresh(): Promise<string[]> {
    const { notes } = this.#adviser;
    this.#confirming = notes.answers.length > 0 && !isFinished(notes);
    return this.#confirming ? [t.yesOrNo(t.adviser.afreshSure)] : this.#startAfresh();
  }

  async #confirm(text: string): Promise<string[]> {
    this.#confirming = false;
    return YES.test(text) ? this.#startAfresh() : [t.notesStand];
  }

  async #startAfresh(): Promise<string[]> {
    const { rules, letterRows } = this.#adviser.notes;
    await this.#adviser.begin(rules, letterRows);
    return this.#advise();
  }

  async #setVolley(size: number): Promise<string[]> {
    const { rules } = this.#adviser.notes;
    if (!callsVolleys(rules)) return [t.noVolleys];
    return (await this.#adviser.setVolley(size)) ? this.#advise() : [t.volleyRange(largestVolley(rules))];
  }

  async #advise(): Promise<string[]> {
    const { odds, advice } = await this.#adviser.think();
    const { notes } = this.#adviser;
    const targeting = targetingIn(notes);
    const map = odds.ok
      ? drawOdds(targeting, odds.value, this.#palette, advice, notes.letterRows)
      : [wordOddsRefusal(odds.refusal, targeting, notes.letterRows)];
    if (isFinished(notes)) return ['', ...map, t.adviser.allSunk(targeting.answers.length)];
    if (advice.length === 0) return ['', ...map];
    const afloat = `${t.afloatList} ${t.format.list(fleetList(targeting.enemyAfloat))}`;
    return ['', ...map, afloat, this.#palette.bold(wordAdvice(this.#words, advice, notes.called.length > 0))];
  }
}
