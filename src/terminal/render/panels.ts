import { Grid } from '../../game/grid.js';
import { berthOf, type Placement } from '../../game/ship.js';
import { lastShotsBy, otherSeat, type SeatNumber, shotsBy } from '../../game/shot.js';
import { targetingOf } from '../../game/view.js';
import { settledWrecks } from '../../game/wrecks.js';
import { Board } from './board.js';
import type { Palette } from './palette.js';
import type { Scene } from './renderer.js';
import { paintOdds } from '../reports/heat-map.js';
import { flow, listed, sideBySide, wrap } from './layout.js';
import { percent, plural } from '../text.js';
import { wordAnswer, wordFleet, wordForfeit, wordRules, wordSide } from '../wording.js';

/** The parts of a scene as lines of text. Both renderers are made of these. */
export class Panels {
  readonly #scene: Scene;
  readonly #palette: Palette;
  readonly #columns: number;
  readonly #sides: readonly [SeatNumber, SeatNumber];

  constructor(scene: Scene, palette: Palette, columns: number) {
    this.#scene = scene;
    this.#palette = palette;
    this.#columns = columns;
    const near = scene.view.you ?? 0;
    this.#sides = [near, otherSeat(near)];
  }

  title(): string[] {
    const { view, rival } = this.#scene;
    const score = view.round > 1 ? ` · game ${view.round} · score ${this.#score()}` : '';
    return [`${this.#palette.bold('BATTLESHIP')} ${view.you === null ? 'watching' : `against ${rival.name}`}${score}`];
  }

  rules(): string[] {
    return flow(wordRules(this.#scene.view.rules), this.#columns);
  }

  /** The fleet being placed, with the ship in hand if there is a cursor to move it with. */
  draft(withHeld: boolean): string[] {
    const { draft, view } = this.#scene;
    const { rules } = view;
    const { bold, red, cyan } = this.#palette;
    const board = new Board(Grid.of(rules), this.#palette).ships(rules, draft?.ships ?? view.fleet ?? []);
    if (withHeld && draft?.held)
      board.ships(rules, [draft.held], draft.objection ? red : cyan, draft.objection ? '!' : '@');
    const waiting = rules.fleet.filter((_, slot) => draft && !draft.slots[slot]);
    const list =
      waiting.length > 0 ? [bold('To place'), ...wordFleet(waiting)] : [bold('Fleet'), ...wordFleet(rules.fleet)];
    return sideBySide([bold('Your ocean'), ...board.draw()], list, this.#columns);
  }

  /** Both targeting grids, each with the ships still afloat under it. */
  grids(withLists: boolean = true): string[] {
    const [near, far] = this.#sides.map((seat) => this.#grid(seat, withLists));
    return sideBySide(near, far, this.#columns);
  }

  lastShots(): string[] {
    return this.#sides.flatMap((seat) => {
      const shots = lastShotsBy(seat, this.#scene.view.shots).map(wordAnswer);
      return shots.length > 0 ? flow([`${this.subject(seat)}:`, ...listed(shots)], this.#columns, '  ') : [];
    });
  }

  result(): string[] {
    const { view } = this.#scene;
    if (view.winner === null) return [];
    const loser = otherSeat(view.winner);
    const how = {
      sunk: '',
      resigned: ` ${this.subject(loser)} resigned.`,
      forfeit: ` ${this.subject(loser)} forfeited`,
    };
    const why = view.ending === 'forfeit' ? wordForfeit(view.forfeit) : '';
    const verdict = view.winner === view.you ? 'You win!' : `${this.subject(view.winner)} wins.`;
    const solace = loser === view.you && view.ending === 'sunk' ? ' Well fought.' : '';
    const survivors = view.you === loser ? this.#survivors(view.winner) : [];
    const tallies = this.#sides.map((seat) => {
      const shots = shotsBy(seat, view.shots);
      const hits = shots.filter(({ outcome }) => outcome !== 'miss').length;
      return `${this.subject(seat)}: ${plural(shots.length, 'shot')}, ${percent(hits / (shots.length || 1))} hit.`;
    });
    return [
      ...wrap(this.#palette.bold(verdict) + how[view.ending ?? 'sunk'] + why + solace, this.#columns),
      ...(survivors.length > 0 ? flow(['Still afloat:', ...listed(survivors)], this.#columns, '  ') : []),
      ...flow([...tallies, `Score ${this.#score()}.`], this.#columns),
    ];
  }

  subject(seat: SeatNumber): string {
    return wordSide(seat, this.#scene.view.you, this.#scene.rival);
  }

  #score(): string {
    return this.#sides.map((seat) => this.#scene.view.score[seat]).join('–');
  }

  #grid(shooter: SeatNumber, withList: boolean): string[] {
    const { view, cursor, odds, called = [] } = this.#scene;
    const { bold, green, magenta } = this.#palette;
    const targeting = targetingOf(view, shooter);
    const target = otherSeat(shooter);
    const known = target === view.you ? view.fleet : view.fleets?.[target];
    const board = new Board(targeting.grid, this.#palette)
      .ships(view.rules, known ?? [], green)
      .ships(view.rules, known?.filter((ship) => !this.#isAfloat(ship, shooter)) ?? settledWrecks(targeting), magenta)
      .shots(targeting)
      .bracket(view.phase === 'over' ? [] : lastShotsBy(shooter, view.shots).map(({ cell }) => cell));
    if (shooter === view.you && odds) paintOdds(board, targeting, odds, this.#palette).called(called);
    else if (shooter === view.you) board.called(called).cursor(cursor);

    const heading = shooter === view.you ? 'Your shots' : `${this.subject(shooter)}’s shots`;
    const afloat = wordFleet(targeting.enemyAfloat);
    const width = Math.max(view.rules.width * 3 + 2, Math.min(38, (this.#columns - 4) >> 1));
    const list = flow(['Afloat:', ...listed(afloat.length > 0 ? afloat : ['none'])], width);
    // A fixed width keeps the right-hand grid still as the lists shrink.
    const padding = ' '.repeat(Math.max(0, width - heading.length));
    return [bold(heading) + padding, ...board.draw(), ...(withList ? list : [])];
  }

  #survivors(owner: SeatNumber): string[] {
    const fleet = this.#scene.view.fleets?.[owner] ?? [];
    return fleet.filter((ship) => this.#isAfloat(ship, otherSeat(owner))).map(({ name, at }) => `${name} ${at}`);
  }

  #isAfloat(ship: Placement, shooter: SeatNumber): boolean {
    const { rules, shots } = this.#scene.view;
    const cells = berthOf(rules, ship)?.cells ?? [];
    return cells.some((cell) => !shots.some((shot) => shot.by === shooter && shot.cell === cell));
  }
}
