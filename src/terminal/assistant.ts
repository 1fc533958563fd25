import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { Machine } from '../machine/machine.js';
import { readAnswers } from '../match/read-answers.js';
import { computeOdds } from '../odds/odds.js';
import { t } from '../words/en/reports.js';
import { wordAnswer, wordRefusal } from '../words/game.js';
import type { Palette } from './render/palette.js';
import { drawOdds, wordOddsRefusal } from './reports/heat-map.js';
import { fleetList, printable, rulesLine } from './text.js';

/** Advises someone who plays on a real board. Each method returns the lines to print. */
export class Assistant {
  readonly #rules: Rules;
  readonly #palette: Palette;
  readonly #expert = new Machine('expert', 'assist');
  #answers: readonly Answer[] = [];
  /** The advised cells that are not yet reported. */
  #advice: Cell[] = [];
  #volley: number;

  constructor(rules: Rules, palette: Palette) {
    this.#rules = rules;
    this.#palette = palette;
    this.#volley = rules.turns === 'salvo' ? rules.fleet.length : 1;
  }

  get prompt(): string {
    return t.answerFor(this.#advice[0]);
  }

  open(): string[] {
    return [rulesLine(this.#rules).join(' '), ...t.assistHow, ...this.#adopt([])];
  }

  enter(line: string): string[] {
    const text = line.trim().toLowerCase();
    const volley = /^volley\s*(\d+)$/.exec(text);
    if (!text) return [];
    if (text === 'help' || text === '?') return t.assistHow;
    if (text === 'list') return [t.format.list(this.#answers.map((answer) => wordAnswer(t, answer))) || t.noShotsYet];
    if (volley) return this.#setVolley(Number(volley[1]));
    if (text === 'undo') return this.#undo();
    const reports = readAnswers(line, new TargetingGrid(this.#rules, this.#answers), this.#advice[0]);
    if (!reports.ok) return [printable(wordRefusal(t, reports.refusal))];
    // The rest of an advised volley has already been called.
    const rest = this.#advice.filter((cell) => !reports.value.some((answer) => answer.cell === cell));
    const following = rest.length === this.#advice.length - reports.value.length;
    return this.#adopt([...this.#answers, ...reports.value], following ? rest : []);
  }

  #undo(): string[] {
    const last = this.#answers.at(-1);
    if (!last) return [t.nothingToUndo];
    return [t.tookBack(wordAnswer(t, last)), ...this.#adopt(this.#answers.slice(0, -1))];
  }

  #setVolley(size: number): string[] {
    const { turns, fleet } = this.#rules;
    if (turns !== 'salvo') return [t.noVolleys];
    if (size < 1 || size > fleet.length) return [t.volleyRange(fleet.length)];
    this.#volley = size;
    return this.#adopt(this.#answers);
  }

  #adopt(answers: readonly Answer[], called: Cell[] = []): string[] {
    const targeting = new TargetingGrid(this.#rules, answers);
    const odds = computeOdds(targeting);
    if (!odds.ok && odds.refusal.code === 'impossible') {
      return [wordOddsRefusal(odds.refusal, targeting), t.notRecorded];
    }
    this.#answers = answers;
    const afloat = fleetList(targeting.enemyAfloat);
    if (afloat.length === 0) this.#advice = [];
    else this.#advice = called.length > 0 ? called : this.#expert.aim(targeting, this.#volley);
    const map = odds.ok
      ? drawOdds(targeting, odds.value, this.#palette, this.#advice)
      : [wordOddsRefusal(odds.refusal, targeting)];
    if (afloat.length === 0) return ['', ...map, t.allSunk(answers.length)];
    const advice = (called.length > 0 ? t.toReport : t.fireAt)(this.#advice.join(' '));
    return ['', ...map, `${t.afloatList} ${t.format.list(afloat)}`, this.#palette.bold(advice)];
  }
}
