import { berthOf } from '../../game/berths.js';
import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { FleetDraft } from '../../game/fleet-draft.js';
import type { Berth } from '../../game/grid.js';
import type { Random } from '../../game/random.js';
import { readSpot, type SpotRefusal } from '../../game/read-spot.js';
import type { PlacingRefusal } from '../../game/refusal.js';
import { accept, type Result } from '../../game/result.js';
import type { ShipKind } from '../../game/rules.js';
import { t } from '../../words/terminal.js';
import { wordRefusal } from '../../words/game.js';
import type { Pointing, Question, Steering } from '../render/renderer.js';
import { attempt, HeldEnter, type Placing, type Stage, type StageSettings } from './stage.js';

export class PlacingStage implements Stage {
  readonly #settings: StageSettings;
  readonly #random: Random;
  readonly #draft: FleetDraft;
  /** The Enter that agreed to a rematch. Between two players, the cover has stopped it already. */
  readonly #heldEnter: HeldEnter | undefined;
  /** The draft's slots as the last game's fleet filled them. */
  #lastSlots: FleetDraft['slots'] | undefined;
  /** The cell by which the pointer picked a ship up, in reading order. Any other ship hangs by its first. */
  #grip: { readonly slot: number; readonly index: number } | undefined;

  constructor(settings: StageSettings, placing: Placing, random: Random) {
    this.#settings = settings;
    this.#random = random;
    this.#draft = new FleetDraft(settings.seat.view.rules);
    const followsYes = settings.interactive && settings.seat.view.round > 1 && !settings.twoPlayers;
    if (followsYes) this.#heldEnter = new HeldEnter();
    if (settings.seat.view.lastFleet && !(settings.seeded && placing === 'random')) this.#takeLast();
    if (this.#showsLast) return;
    if (placing === 'random') this.#draft.randomise(random);
    else this.#draft.hold();
  }

  /** Whether the fleet goes to sea without the player's word. */
  get settled(): boolean {
    const { interactive, blind = false } = this.#settings;
    return this.#draft.complete && (!interactive || (blind && !this.#showsLast));
  }

  question(): Question {
    const draft = this.#draft;
    if (!draft.held) {
      const { seat, renderer } = this.#settings;
      const guide = seat.view.lastFleet ? t.rematchGuide(renderer.steerable, this.#showsLast) : t.sailGuide;
      return { draft, prompt: this.#showsLast ? t.sailAgain : t.sail, guide, mouseGuide: t.mouse.move };
    }
    const { name, size, shape } = draft.rules.fleet[draft.held.slot];
    const straightGuide = draft.rules.diagonal ? t.placeDiagonalGuide : t.placeGuide;
    const guide = (shape ? t.placeShapeGuide : straightGuide)(this.#settings.renderer.steerable);
    return { draft, prompt: t.placeShip(name, size), guide, mouseGuide: t.mouse.place };
  }

  steer(steering: Steering): void {
    const corner = this.#draft.held?.corner;
    this.#heldEnter?.release();
    if (steering.type === 'turn' && !corner && this.#settings.seat.view.lastFleet) this.#draft.randomise(this.#random);
    else if (steering.type !== 'arrow') this.#pose(steering.type);
    else if (corner) this.#draft.slideTo(columnOf(corner) + steering.columns, rowOf(corner) + steering.rows);
  }

  point({ type, cell }: Pointing): void {
    if (!this.#draft.held) return type === 'click' ? this.#pickUp(cell) : undefined;
    if (type === 'spin') this.#pose('turn');
    if (cell) this.#carryTo(cell);
    // The screen already says why a spot is refused, and a notice would outstay the next move.
    if (type === 'click' && !this.#draft.objection) this.#drop('');
  }

  async enter(text: string): Promise<void> {
    const draft = this.#draft;
    const { renderer } = this.#settings;
    if (!text && this.#heldEnter?.repeats()) return renderer.tell(t.letGoOfEnter);
    this.#heldEnter?.release();
    if (draft.complete && /^(|y|yes|ok|start)$/.test(text))
      return attempt(this.#settings, { type: 'place', ships: draft.ships });

    if (text === 'again' || (draft.complete && /^(a|n|no|random)$/.test(text))) draft.randomise(this.#random);
    else if (/^(manual|m|clear)$/.test(text)) draft.clear();
    else if (/^(last( fleet)?|l)$/.test(text)) this.#takeLast();
    else if (text === 'turn' || text === 'mirror') this.#pose(text);
    else if (/^(undo|u)$/.test(text)) {
      if (!draft.undo()) renderer.tell(t.nothingToUndo);
    } else if (/^(random|rest|r)$/.test(text)) {
      if (!draft.randomiseRest(this.#random).ok) renderer.tell(t.noRoomForRest);
    } else if (draft.complete) renderer.tell(t.sailHow);
    else if (text || renderer.steerable) this.#drop(text);
    if (!draft.held) draft.hold();
  }

  get #showsLast(): boolean {
    return this.#draft.slots === this.#lastSlots;
  }

  #takeLast(): void {
    const { seat, renderer } = this.#settings;
    const { lastFleet } = seat.view;
    if (!lastFleet) renderer.tell(t.noLastFleet);
    else if (this.#draft.adopt(lastFleet).ok) this.#lastSlots = this.#draft.slots;
  }

  #pickUp(cell: Cell): void {
    const { rules, slots } = this.#draft;
    for (const [slot, ship] of slots.entries()) {
      const grip = (ship && berthOf(rules, ship)?.cells.indexOf(cell)) ?? -1;
      if (grip < 0) continue;
      this.#grip = { slot, index: grip };
      this.#draft.hold(slot);
    }
  }

  #carryTo(cell: Cell): void {
    const { rules, held } = this.#draft;
    const berth = held && berthOf(rules, held);
    if (!berth) return;
    const gripped = berth.cells[held.slot === this.#grip?.slot ? this.#grip.index : 0];
    this.#draft.slideTo(berth.left + columnOf(cell) - columnOf(gripped), berth.top + rowOf(cell) - rowOf(gripped));
  }

  #pose(change: 'turn' | 'mirror'): void {
    if (change === 'mirror') return this.#draft.mirror();
    const turned = this.#draft.turn();
    if (!turned.ok) this.#settings.renderer.tell(wordRefusal(t, turned.refusal));
  }

  #drop(text: string): void {
    const draft = this.#draft;
    const { renderer } = this.#settings;
    const before = draft.held;
    if (!before) return;
    const laid = text ? this.#lay(text, draft.rules.fleet[before.slot]) : accept();
    if (!laid.ok) return renderer.tell(wordRefusal(t, laid.refusal));
    const berth = berthOf(draft.rules, draft.held);
    const dropped = draft.drop();
    if (!dropped.ok) {
      renderer.tell(wordRefusal(t, dropped.refusal));
      draft.layAs(before);
    } else if (berth && renderer.steerable) this.#holdNext(berth);
  }

  /** Moves the ship in hand to a typed place. */
  #lay(text: string, kind: ShipKind): Result<void, SpotRefusal | PlacingRefusal> {
    const spot = readSpot(text, this.#draft.rules, kind, this.#settings.letterRows);
    if (!spot.ok) return spot;
    if ('cells' in spot.value) return this.#draft.layAs({ name: kind.name, cells: spot.value.cells });
    this.#draft.moveTo(spot.value.at, spot.value.direction);
    return accept();
  }

  /** The next ship starts on the first free row below the last one, to save the player some steering. */
  #holdNext(last: Berth): void {
    const draft = this.#draft;
    draft.hold();
    for (let rows = 1; rows <= draft.rules.height; rows++) {
      draft.slideTo(last.left, (last.top + rows) % draft.rules.height);
      if (!draft.objection) return;
    }
  }
}
