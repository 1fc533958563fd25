import { parseCell } from '../game/cell.js';
import { largestVolley } from '../game/rules.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import type { Adviser } from '../play/adviser/adviser.js';
import { asLabelled, isFinished, relabel, relabelAnswers, targetingIn } from '../play/adviser/notes.js';
import type { Contradiction } from '../play/adviser/work.js';
import { pictureOf } from '../play/picture.js';
import { readLabelled } from '../play/read-answers.js';
import { wordAdvice, wordAnswers, wordConflict } from '../words/adviser.js';
import { t } from '../words/terminal.js';
import { wordRefusal } from '../words/game.js';
import { Board } from './render/board.js';
import type { Palette } from './render/palette.js';
import { drawOdds, wordOddsRefusal } from './reports/heat-map.js';
import { YES } from './stages/stage.js';
import { fleetList, printable, rulesLine } from './text.js';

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
    const { notes, chosen } = this.#adviser;
    return this.#confirming ? '> ' : t.answerFor(chosen ? relabel(notes, chosen) : '');
  }

  async open(): Promise<string[]> {
    const { rules, answers } = this.#adviser.notes;
    const resumed = answers.length > 0 ? [t.resumedNotes(answers.length)] : [];
    return [rulesLine(rules).join(' '), ...t.assistHow, ...resumed, ...(await this.#advise())];
  }

  async enter(line: string): Promise<string[]> {
    const text = line.trim().toLowerCase();
    const volley = /^volley\s*(\d+)$/.exec(text);
    if (this.#confirming) return this.#confirm(text);
    if (!text) return [];
    if (text === 'help' || text === '?') return [...t.assistHow, ...t.assistMore];
    if (text === 'list') return [wordAnswers(t, asLabelled(this.#adviser.notes).answers) || t.noShotsYet];
    if (text === 'new') return this.#askAfresh();
    if (volley) return this.#setVolley(Number(volley[1]));
    if (text === 'undo') return this.#undo();
    if (text.startsWith('undo ')) return this.#undoAt(line.trim().slice('undo '.length));
    return this.#report(line);
  }

  async #report(line: string): Promise<string[]> {
    const answers = readLabelled(this.#adviser.notes, line, this.#adviser.chosen);
    if (!answers.ok) return [printable(wordRefusal(t, answers.refusal))];
    await this.#adviser.report(answers.value);
    return this.#tellNews();
  }

  async #tellNews(): Promise<string[]> {
    const { notes, moment } = this.#adviser;
    if (moment.news?.type === 'refused') return this.#explain(moment.news);
    if (moment.news?.type !== 'tookBack') return this.#advise();
    return [t.adviser.tookBack(wordAnswers(t, relabelAnswers(notes, moment.news.answers))), ...(await this.#advise())];
  }

  #explain({ refused, earlier, conflict }: Contradiction): string[] {
    const { notes } = this.#adviser;
    const heard = asLabelled(notes, [...earlier, refused]);
    const refusal = [wordOddsRefusal({ code: 'impossible', shot: earlier.length }, heard), t.notRecorded];
    if (conflict.length === 0) return refusal;
    const marks = { last: conflict.map(({ cell }) => cell), called: [refused.cell] };
    const picture = pictureOf(new TargetingGrid(notes.rules, earlier), marks);
    const recorded = conflict.findLast(({ cell }) => targetingIn(notes).answerAt(cell));
    return [
      ...refusal,
      ...new Board(picture, this.#palette).draw(notes.letterRows),
      wordConflict(t, heard.answers[earlier.length], relabelAnswers(notes, conflict)),
      t.conflictKey(recorded && relabel(notes, recorded.cell)),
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
    if (!asLabelled(notes).answerAt(label)) return [t.noAnswerAt(label)];
    await this.#adviser.takeBack(relabel(notes, label));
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
    if (rules.turns !== 'salvo') return [t.noVolleys];
    return (await this.#adviser.setVolley(size)) ? this.#advise() : [t.volleyRange(largestVolley(rules))];
  }

  async #advise(): Promise<string[]> {
    const { odds, advice } = await this.#adviser.think();
    const { notes } = this.#adviser;
    const targeting = targetingIn(notes);
    const map = odds.ok
      ? drawOdds(targeting, odds.value, this.#palette, advice, notes.letterRows)
      : [wordOddsRefusal(odds.refusal, asLabelled(notes))];
    if (isFinished(notes)) return ['', ...map, t.adviser.allSunk(notes.answers.length)];
    if (advice.length === 0) return ['', ...map];
    const labels = advice.map((cell) => relabel(notes, cell));
    const afloat = `${t.afloatList} ${t.format.list(fleetList(targeting.enemyAfloat))}`;
    return ['', ...map, afloat, this.#palette.bold(wordAdvice(t, labels, notes.called.length > 0))];
  }
}
