import { type Cell, parseCell } from '../game/cell.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { Adviser, type Contradiction } from '../play/adviser/adviser.js';
import { asLabelled, readLabelled, relabel, relabelAnswers } from '../play/adviser/labels.js';
import { freshNotes, isFinished, largestVolley, type Notes, targetingIn, withVolley } from '../play/adviser/notes.js';
import { pictureOf } from '../play/picture.js';
import { counsel } from '../review/counsel.js';
import { wordAdvice, wordAnswers, wordConflict } from '../words/adviser.js';
import { t } from '../words/en/reports.js';
import { wordRefusal } from '../words/game.js';
import { Board } from './render/board.js';
import type { Palette } from './render/palette.js';
import { drawOdds, wordOddsRefusal } from './reports/heat-map.js';
import { YES } from './stages/stage.js';
import { fleetList, printable, rulesLine } from './text.js';

/** The adviser at a terminal. Each method returns the lines to print. */
export class Assistant {
  readonly #adviser = new Adviser(counsel);
  readonly #palette: Palette;
  readonly #save: ((notes: Notes) => void) | undefined;
  #notes: Notes;
  #advice: readonly Cell[] = [];
  #confirming = false;

  /** `save` hears of every change to the notes. */
  constructor(notes: Notes, palette: Palette, save?: (notes: Notes) => void) {
    this.#notes = notes;
    this.#palette = palette;
    this.#save = save;
  }

  get prompt(): string {
    if (this.#confirming) return '> ';
    return t.answerFor(this.#advice[0] && relabel(this.#notes, this.#advice[0]));
  }

  open(): string[] {
    const { rules, answers } = this.#notes;
    const resumed = answers.length > 0 ? [t.resumedNotes(answers.length)] : [];
    return [rulesLine(rules).join(' '), ...t.assistHow, ...resumed, ...this.#adopt(this.#notes)];
  }

  enter(line: string): string[] {
    const text = line.trim().toLowerCase();
    const volley = /^volley\s*(\d+)$/.exec(text);
    if (this.#confirming) return this.#confirm(text);
    if (!text) return [];
    if (text === 'help' || text === '?') return [...t.assistHow, ...t.assistMore];
    if (text === 'list') return [wordAnswers(t, asLabelled(this.#notes).answers) || t.noShotsYet];
    if (text === 'new') return this.#askAfresh();
    if (volley) return this.#setVolley(Number(volley[1]));
    if (text === 'undo') return this.#undo();
    if (text.startsWith('undo ')) return this.#undoAt(line.trim().slice('undo '.length));
    return this.#report(line);
  }

  #report(line: string): string[] {
    const answers = readLabelled(this.#notes, line, this.#advice[0]);
    if (!answers.ok) return [printable(wordRefusal(t, answers.refusal))];
    const reported = this.#adviser.report(this.#notes, this.#advice, answers.value);
    return reported.ok ? this.#adopt(reported.value) : this.#explain(reported.refusal);
  }

  #explain({ refused, earlier, conflict }: Contradiction): string[] {
    const notes = this.#notes;
    const heard = asLabelled(notes, [...earlier, refused]);
    const refusal = [wordOddsRefusal({ code: 'impossible', shot: earlier.length }, heard), t.notRecorded];
    if (conflict.length === 0) return refusal;
    const marks = { last: conflict.map(({ cell }) => cell), called: [refused.cell] };
    const picture = pictureOf(new TargetingGrid(notes.rules, earlier), marks);
    const recorded = conflict.findLast((answer) => notes.answers.includes(answer));
    return [
      ...refusal,
      ...new Board(picture, this.#palette).draw(notes.letterRows),
      wordConflict(t, heard.answers[earlier.length], relabelAnswers(notes, conflict)),
      t.conflictKey(recorded && relabel(notes, recorded.cell)),
    ];
  }

  #undo(): string[] {
    const last = this.#notes.answers.at(-1);
    return last ? this.#takeBack(last.cell) : [t.nothingToUndo];
  }

  #undoAt(text: string): string[] {
    const label = parseCell(text);
    if (!label) return [printable(t.undoWhich(text))];
    if (!asLabelled(this.#notes).answerAt(label)) return [t.noAnswerAt(label)];
    return this.#takeBack(relabel(this.#notes, label));
  }

  #takeBack(cell: Cell): string[] {
    const { notes, taken } = this.#adviser.takeBack(this.#notes, cell);
    return [t.adviser.tookBack(wordAnswers(t, relabelAnswers(notes, taken))), ...this.#adopt(notes)];
  }

  #askAfresh(): string[] {
    this.#confirming = this.#notes.answers.length > 0 && !isFinished(this.#notes);
    return this.#confirming ? [t.yesOrNo(t.adviser.afreshSure)] : this.#startAfresh();
  }

  #confirm(text: string): string[] {
    this.#confirming = false;
    return YES.test(text) ? this.#startAfresh() : [t.notesStand];
  }

  #startAfresh(): string[] {
    return this.#adopt(freshNotes(this.#notes.rules, this.#notes.letterRows));
  }

  #setVolley(size: number): string[] {
    const { rules } = this.#notes;
    if (rules.turns !== 'salvo') return [t.noVolleys];
    if (size < 1 || size > largestVolley(rules)) return [t.volleyRange(largestVolley(rules))];
    return this.#adopt(withVolley(this.#notes, size));
  }

  #adopt(notes: Notes): string[] {
    this.#notes = notes;
    this.#save?.(notes);
    const { odds, advice } = this.#adviser.outlook(notes);
    this.#advice = advice;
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
