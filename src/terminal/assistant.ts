import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { Machine } from '../machine/machine.js';
import { computeOdds } from '../odds/odds.js';
import { drawOdds, wordOddsRefusal } from './heat-map.js';
import type { Palette } from './palette.js';
import { parseReports } from './reports.js';
import { wordAnswer, wordFleet, wordRules } from './wording.js';

const HOW = [
  'Report each answer: "miss", "hit" or "sunk Cruiser" for the advised cell, or "D4 hit" for another.',
  'Add the ship’s name to a hit if you were told it. Other entries: undo, list, volley N, help, quit.',
];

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

  open(): string[] {
    return [wordRules(this.#rules).join(' '), ...HOW, ...this.#adopt([])];
  }

  enter(line: string): string[] {
    const text = line.trim().toLowerCase();
    const volley = /^volley\s*([1-9]|1\d|20)$/.exec(text);
    if (!text) return [];
    if (text === 'help' || text === '?') return HOW;
    if (text === 'list') return [this.#answers.map(wordAnswer).join(', ') || 'No shots yet.'];
    if (volley) {
      this.#volley = Number(volley[1]);
      return this.#adopt(this.#answers);
    }
    if (text === 'undo') {
      const last = this.#answers.at(-1);
      return last
        ? [`Took back ${wordAnswer(last)}.`, ...this.#adopt(this.#answers.slice(0, -1))]
        : ['There is nothing to undo.'];
    }
    const reports = parseReports(line, new TargetingGrid(this.#rules, this.#answers), this.#advice[0]);
    if (!reports.ok) return [reports.refusal];
    // The rest of an advised volley has already been called.
    const rest = this.#advice.filter((cell) => !reports.value.some((answer) => answer.cell === cell));
    const following = rest.length === this.#advice.length - reports.value.length;
    return this.#adopt([...this.#answers, ...reports.value], following ? rest : []);
  }

  #adopt(answers: readonly Answer[], called: Cell[] = []): string[] {
    const targeting = new TargetingGrid(this.#rules, answers);
    const odds = computeOdds(targeting);
    if (!odds.ok && odds.refusal.code === 'impossible') {
      return [wordOddsRefusal(odds.refusal, targeting), 'It was not recorded. Check it, or undo an earlier answer.'];
    }
    this.#answers = answers;
    const afloat = wordFleet(targeting.enemyAfloat);
    if (afloat.length === 0) this.#advice = [];
    else this.#advice = called.length > 0 ? called : this.#expert.aim(targeting, this.#volley);
    return [
      '',
      ...(odds.ok ? drawOdds(targeting, odds.value, this.#palette) : [wordOddsRefusal(odds.refusal, targeting)]),
      ...(afloat.length === 0
        ? [`The whole fleet is sunk, in ${answers.length} shots.`]
        : [`Afloat: ${afloat.join(', ')}`]),
      ...(this.#advice.length > 0
        ? [this.#palette.bold(`${called.length > 0 ? 'Still to report:' : 'Fire at'} ${this.#advice.join(' ')}`)]
        : []),
    ];
  }
}
