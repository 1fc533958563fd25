import { berthOf } from '../../game/berths.js';
import type { Cell } from '../../game/cell.js';
import { lastShotsBy, type SeatNumber } from '../../game/shot.js';
import { TargetingGrid } from '../../game/targeting-grid.js';
import { lastReplyIn } from '../../game/view.js';
import { fleetFacing, pictureOf, watersOf } from '../../play/picture.js';
import { lastReportBy, reportsIn } from '../../play/reports.js';
import { sidesOf, statusOf } from '../../play/status.js';
import { tallyOf } from '../../play/tally.js';
import { t } from '../../words/terminal.js';
import { scoreOf, wordAnswer, wordEnding, wordLastReply, wordStatus, wordTally, wordScore } from '../../words/game.js';
import { fleetList, printable, reportLine, rulesLine, wordsFor } from '../text.js';
import { Board } from './board.js';
import { namedHits, shipsAfloat } from './fleet-lists.js';
import { fitAbreast, flow, listed, padEnd, sideBySide, widthOf, wrap } from './layout.js';
import { drawShape } from './outline.js';
import type { Palette } from './palette.js';
import type { Scene } from './renderer.js';
import { Scale } from './scale.js';

/** The parts of a scene as lines of text. Both renderers are made of these. */
export class Panels {
  readonly #scene: Scene;
  readonly #palette: Palette;
  readonly #columns: number;
  readonly #scale: Scale;
  readonly #words: typeof t;

  constructor(scene: Scene, palette: Palette, columns: number, scale: Scale = Scale.SMALL) {
    this.#scale = scale;
    this.#scene = scene;
    this.#palette = palette;
    this.#columns = columns;
    this.#words = wordsFor(scene);
  }

  title(): string[] {
    const { view, rival, shared } = this.#scene;
    const score = view.round > 1 ? t.round(view.round, scoreOf(view)) : '';
    const company = view.you === null ? t.watching : t.against(rival);
    return [`${this.#palette.bold(t.banner)} ${shared ? t.twoAtOnce : company}${score}`];
  }

  cover(): string[] {
    const [heading, ...lines] = this.#scene.cover ?? [];
    const { bold, inverse } = this.#palette;
    return ['', inverse(bold(`  ${heading}  `)), '', ...lines.flatMap((line) => wrap(line, this.#columns))];
  }

  /** Nothing, unless the whole code fits in so many rows. */
  qrCode(rows: number): readonly string[] {
    const { qrCode = [] } = this.#scene;
    return qrCode.length <= rows && widthOf(qrCode) <= this.#columns ? qrCode : [];
  }

  rules(): string[] {
    return flow(rulesLine(this.#scene.view.rules), this.#columns);
  }

  /** The fleet being placed, with the ship in hand if there is a cursor to move it with. Beside it is its list, or a QR code. */
  draft(withHeld: boolean, qrCode: readonly string[] = []): string[] {
    const { draft, view } = this.#scene;
    const { rules } = view;
    const { bold, red, cyan } = this.#palette;
    const board = new Board(
      pictureOf(new TargetingGrid(rules), { fleet: draft?.ships ?? view.fleet }),
      this.#palette,
      this.#scale,
    );
    const held = draft?.held && berthOf(rules, draft.held);
    if (held && withHeld) board.ship(held, draft.objection ? red : cyan, draft.objection ? '!' : '@');
    const waiting = rules.fleet.filter((_, slot) => draft && !draft.slots[slot]);
    const list =
      waiting.length > 0 ? [bold(t.toPlace), ...fleetList(waiting)] : [bold(t.fleet), ...fleetList(rules.fleet)];
    // Without a cursor, this is the only sight of how a shaped ship lies.
    if (held && !withHeld && rules.fleet[draft.held.slot].shape) list.push('', bold(t.inHand), ...drawShape(held));
    const ocean = [bold(view.you === null ? t.theOcean : t.yourOcean), ...board.draw(this.#scene.letterRows)];
    const withCode = qrCode.length > 0 && fitAbreast(ocean, qrCode, this.#columns);
    return sideBySide(ocean, withCode ? qrCode : list, this.#columns);
  }

  /** Both targeting grids, each with the ships still afloat and their damage under it. */
  grids(withLists: boolean = true): string[] {
    const [near, far] = sidesOf(this.#scene.view).map((seat) => this.#grid(seat, withLists));
    return sideBySide(near, far, this.#columns);
  }

  /** The cell at a character of the draft or the grids. In both, the player's board comes first, under a heading. */
  cellAt(x: number, y: number): Cell | undefined {
    return this.#scale.cellAt(this.#scene.view.rules, x, y - 1);
  }

  /** The names of the ships under the hits. A player's own are outlined, and need none. */
  legend(): string[] {
    const { view, names } = this.#scene;
    if (view.phase !== 'playing') return [];
    if (view.reports && view.you !== null) {
      const own = reportsIn(view).filter(({ by }) => by === view.you);
      const totals = own.map(({ number, hits }) => `${number}→${hits}`);
      return this.#list(t.hitsByVolley, totals);
    }
    if (view.you !== null) return this.#list(t.yourHits, namedHits(this.#words, view, view.you));
    return sidesOf(view).flatMap((seat) => this.#list(t.hitsOf(names[seat]), namedHits(this.#words, view, seat)));
  }

  lastShots(): string[] {
    const { view, names } = this.#scene;
    return sidesOf(view).flatMap((seat) => {
      const report = lastReportBy(view, seat);
      if (report) return wrap(`${names[seat]}: ${reportLine(this.#words, report)}`, this.#columns);
      const shots = lastShotsBy(seat, view.shots).map((shot) => wordAnswer(this.#words, shot));
      return this.#list(`${names[seat]}:`, shots);
    });
  }

  /** The result, or before it the news that a sunk fleet has a reply to come. */
  standing(): string[] {
    const { view, names } = this.#scene;
    const reply = wordLastReply(t, lastReplyIn(view), view.you, names);
    return reply ? wrap(reply, this.#columns).map(this.#palette.bold) : this.result();
  }

  result(): string[] {
    const { view, names, afterword } = this.#scene;
    if (view.phase !== 'over') return [];
    const status = statusOf(view);
    const verdict = wordStatus(t, status, names) + (status.code === 'you-won' ? '' : '.');
    const escaped = view.you === null ? [] : watersOf(view, view.you).ships.filter(({ sunk }) => !sunk);
    const survivors =
      status.code === 'won' ? escaped.map(({ name, berth }) => `${name} ${this.#words.cell(berth.cells[0])}`) : [];
    const tallies = sidesOf(view).map((seat) => `${names[seat]}: ${wordTally(t, tallyOf(view, seat))}.`);
    return [
      ...wrap(`${this.#palette.bold(verdict)} ${printable(wordEnding(t, view, names))}`.trimEnd(), this.#columns),
      ...this.#list(t.survivors, survivors),
      ...flow([...tallies, `${wordScore(t, view, names)}.`], this.#columns),
      ...(afterword ? wrap(afterword, this.#columns).map((line) => this.#palette.cyan(line)) : []),
    ];
  }

  #list(heading: string, items: readonly string[]): string[] {
    return items.length > 0 ? flow([heading, ...listed(items)], this.#columns, '  ') : [];
  }

  #grid(shooter: SeatNumber, withList: boolean): string[] {
    const { view, names, cursor, aim } = this.#scene;
    const own = shooter === view.you;
    const picture = watersOf(view, shooter, { ...(own && aim), ...(view.phase === 'over' && { last: [] }) });
    const board = new Board(picture, this.#palette, this.#scale);
    if (own && cursor) board.cursor(cursor, !aim?.chances);

    const heading = own ? t.yourShots : t.shotsOf(names[shooter]);
    const afloat = shipsAfloat(view, shooter);
    const width = this.#scale.panelWidth(view.rules, this.#columns);
    const untold = view.rules.reveal === 'never' && !fleetFacing(view, shooter);
    const list = flow(
      [untold ? t.maybeAfloatList : t.afloatList, ...listed(afloat.length > 0 ? afloat : [t.none])],
      width,
    );
    return [
      padEnd(this.#palette.bold(heading), width),
      ...board.draw(this.#scene.letterRows),
      ...(withList ? list : []),
    ];
  }
}
