import type { Cell } from '../game/cell.js';
import type { Rules } from '../game/rules.js';
import type { Answer } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { Machine } from '../machine/machine.js';
import { computeOdds } from '../odds/odds.js';
import { drawOdds, wordOddsRefusal } from './reports/heat-map.js';
import type { Palette } from './render/palette.js';
import { parseReports } from './parse-answers.js';
import { wordAnswer, wordFleet, wordRules } from './wording.js';

const HOW = [
  'Report each answer: "miss", "hit" or "sunk Cruiser" for the advised cell, or',
  '"D4 hit" for another. Add the ship’s name to a hit if you were told it.',
  'The advice plans ahead, so it is not always the likeliest cell.',
  'Other entries: undo, list, help, quit; in a salvo, volley N.',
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

  get prompt(): string {
    return this.#advice.length > 0 ? `Answer for ${this.#advice[0]}: ` : 'undo or quit: ';
  }

  open(): string[] {
    return [wordRules(this.#rules).join(' '), ...HOW, ...this.#adopt([])];
  }

  enter(line: string): string[] {
    const text = line.trim().toLowerCase();
    const volley = /^volley\s*(\d+)$/.exec(text);
    if (!text) return [];
    if (text === 'help' || text === '?') return HOW;
    if (text === 'list') return [this.#answers.map(wordAnswer).join(', ') || 'No shots yet.'];
    if (volley) return this.#setVolley(Number(volley[1]));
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

  #setVolley(size: number): string[] {
    const { turns, fleet } = this.#rules;
    if (turns !== 'salvo') return ['These rules have one shot at a time.'];
    if (size < 1 || size > fleet.length) return [`A volley is 1 to ${fleet.length} shots.`];
    this.#volley = size;
    return this.#adopt(this.#answers);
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
      ...(odds.ok
        ? drawOdds(targeting, odds.value, this.#palette, this.#advice)
        : [wordOddsRefusal(odds.refusal, targeting)]),
      ...(afloat.length === 0
        ? [`The whole fleet is sunk, in ${answers.length} shots.`]
        : [`Afloat: ${afloat.join(', ')}`]),
      ...(this.#advice.length > 0
        ? [this.#palette.bold(`${called.length > 0 ? 'Still to report:' : 'Fire at'} ${this.#advice.join(' ')}`)]
        : []),
    ];
  }
}
