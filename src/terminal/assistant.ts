import { parseCell } from '../game/cell.js';
import { relabel } from '../game/lettering.js';
import { largestVolley } from '../game/rules.js';
import { cellsOf, isReport } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { callsVolleys, tellsTotals } from '../game/turns.js';
import type { Adviser } from '../play/adviser/adviser.js';
import { foreignShips, isFinished, reopenedApart, targetingIn } from '../play/adviser/notes.js';
import type { Contradiction } from '../play/adviser/work.js';
import { pictureOf } from '../play/picture.js';
import { type AnswerRefusal, readAnswers } from '../play/read-answers.js';
import { namesLike } from '../play/read-reports.js';
import { sized, wordAdvice, wordAnswers, wordConflict, wordCorrection, wordNews, wordWhy } from '../words/adviser.js';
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

  get #sizedWords(): typeof t {
    return sized(this.#words, this.#adviser.notes.rules);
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
    const correction = /^\d+$/.test(text) && this.#adviser.corrections[Number(text) - 1];
    if (!correction) return this.#report(line);
    await this.#adviser.correct(correction);
    return this.#tellNews();
  }

  async #report(line: string): Promise<string[]> {
    const { notes, aimed, chosen } = this.#adviser;
    const implied = tellsTotals(notes.rules) && aimed.length > 0 ? aimed : chosen;
    const answers = readAnswers(line, targetingIn(notes), implied, notes.letterRows);
    if (!answers.ok) return this.#refuse(answers.refusal).map(printable);
    const last = answers.value.at(-1);
    const ship = last && !isReport(last) && last.ship;
    // A name may be cut short, but one letter could be any word's.
    await this.#adviser.report(
      answers.value,
      !!ship && !line.toLowerCase().includes(` ${ship.slice(0, 3).toLowerCase()}`),
    );
    return this.#tellNews();
  }

  #refuse(refusal: AnswerRefusal): string[] {
    if (refusal.code !== 'no-such-ship') return [wordRefusal(this.#words, refusal)];
    const { rules } = this.#adviser.notes;
    const meant = foreignShips(rules).filter(({ ship }) => namesLike(refusal.text, [ship]).length > 0);
    return [
      t.noSuchShip(refusal.text, t.format.list(fleetList(rules.fleet))),
      ...meant.map(({ ship, preset }) => t.shipOfPreset(ship, preset)),
    ];
  }

  /** The news comes under the map, where a small terminal still shows it. */
  async #tellNews(): Promise<string[]> {
    const { moment, corrections } = this.#adviser;
    const { news } = moment;
    if (news?.type === 'refused') return this.#explain(news);
    if (!news) return this.#advise();
    const told = [wordNews(this.#sizedWords, news)];
    if (news.type === 'inferred' && corrections.length > 0) {
      const others = corrections.map(({ now }) => (isReport(now) ? '' : this.#sizedWords.ship(now.ship!)));
      told.push(`${t.adviser.tookFor(this.#sizedWords.ship(news.ship))} ${t.typeItsNumber}`, numbered(others).join(''));
    }
    return this.#advise(told);
  }

  #explain({ refused, earlier, conflict, slips }: Contradiction): string[] {
    const { notes } = this.#adviser;
    const heard = new TargetingGrid(notes.rules, [...earlier, refused]);
    const refusal = [
      wordOddsRefusal({ code: 'impossible', shot: earlier.length }, heard, notes.letterRows),
      t.notRecorded,
    ];
    if (conflict.length === 0) return refusal;
    const suspects = slips.length > 0 ? slips.map(({ was }) => was) : conflict;
    const marks = { last: suspects.flatMap(cellsOf), called: cellsOf(refused) };
    const picture = pictureOf(new TargetingGrid(notes.rules, earlier), marks);
    const recorded = marks.last.findLast((cell) => targetingIn(notes).answerAt(cell));
    return [
      ...refusal,
      ...new Board(picture, this.#palette).draw(notes.letterRows),
      wordConflict(this.#words, refused, conflict),
      slips.length > 0 ? t.slipsKey : t.conflictKey(recorded && this.#words.cell(recorded)),
      ...numbered(slips.map((slip) => wordCorrection(this.#sizedWords, slip))),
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
    if (rules.volley) return [t.volleyIsFixed(rules.volley)];
    return (await this.#adviser.setVolley(size)) ? this.#advise() : [t.volleyRange(largestVolley(rules))];
  }

  async #advise(told: readonly string[] = []): Promise<string[]> {
    const { odds, advice, hint } = await this.#adviser.think();
    const { notes } = this.#adviser;
    const targeting = targetingIn(notes);
    const map = odds.ok
      ? drawOdds(targeting, odds.value, this.#palette, advice, notes.letterRows)
      : [wordOddsRefusal(odds.refusal, targeting, notes.letterRows)];
    if (isFinished(notes)) return ['', ...map, ...told, t.adviser.allSunk(targeting.answers.length)];
    if (advice.length === 0) return ['', ...map, ...told];
    const afloat = `${t.afloatList} ${t.format.list(fleetList(targeting.enemyAfloat))}`;
    const lines = [wordAdvice(this.#words, advice, notes.called.length > 0)];
    const reopened = reopenedApart(notes, advice);
    if (reopened.length > 0) lines.push(wordAdvice(this.#words, reopened, true));
    const why = wordWhy(this.#words, hint);
    return ['', ...map, afloat, ...told, ...(why ? [why] : []), ...lines.map((line) => this.#palette.bold(line))];
  }
}

function numbered(choices: readonly string[]): string[] {
  return choices.map((choice, index) => `  ${index + 1}. ${choice}`);
}
