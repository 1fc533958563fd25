import { type Cell, columnOf, makeCell, rowOf } from './cell.js';
import { type Direction, Grid } from './grid.js';
import { fitsOn, type HeldShip, type Hold, holdOf, placementIn, slidToFit, turned } from './held-ship.js';
import { mirrored, posesOf } from './poses.js';
import { OceanGrid } from './ocean-grid.js';
import { placeAtRandom, randomFleet } from './random-fleet.js';
import type { Random } from './random.js';
import type { PlacingRefusal, RoomRefusal } from './refusal.js';
import { accept, refuse, type Result } from './result.js';
import type { Rules } from './rules.js';
import { hasShape, type Placement } from './berths.js';

export type { HeldShip };

/** One slot for each ship of the rules, in their order. */
type Slots = readonly (Placement | undefined)[];

/** A fleet being placed. Its ships are always legal; only the one in hand may hover over a refused spot. */
export class FleetDraft {
  readonly rules: Rules;
  readonly #history: Slots[] = [];
  #slots: Slots;
  #held: (Hold & { readonly slot: number }) | undefined;

  constructor(rules: Rules) {
    this.rules = rules;
    this.#slots = rules.fleet.map(() => undefined);
  }

  get slots(): Slots {
    return this.#slots;
  }

  get held(): HeldShip | undefined {
    if (!this.#held) return undefined;
    const { slot, corner } = this.#held;
    return { ...placementIn(this.rules.fleet[slot].name, this.#held), slot, corner: makeCell(...corner) };
  }

  /** The ships on the grid. One that was picked up is left out until it is dropped or let go. */
  get ships(): Placement[] {
    return this.#slots.flatMap((ship, slot) => (ship && slot !== this.#held?.slot ? [ship] : []));
  }

  /** Every ship that has a place, even if it is now in hand. */
  get placed(): Placement[] {
    return this.#slots.filter((ship) => ship !== undefined);
  }

  get complete(): boolean {
    return this.ships.length === this.rules.fleet.length;
  }

  /** Why the ship in hand can't be dropped where it is. */
  get objection(): PlacingRefusal | undefined {
    const { held } = this;
    if (!held) return undefined;
    const ocean = new OceanGrid(this.rules);
    for (const ship of this.ships) ocean.place(ship);
    const placed = ocean.place(held);
    return placed.ok ? undefined : placed.refusal;
  }

  /** Picks up a ship, placed or not; by default the first that is not. */
  hold(slot: number = this.#slots.indexOf(undefined)): void {
    const kind = this.rules.fleet[slot];
    const placed = this.#slots[slot];
    if (!kind) return this.letGo();
    // A new ship takes over the place of the one in hand, and runs down if that one does.
    const poses = posesOf(this.rules, kind).filter((pose) => fitsOn(this.rules, pose));
    const down = this.held?.direction === 'down' && poses.find((pose) => pose.every(([column]) => column === 0));
    const hold = placed ? holdOf(kind, placed) : { pose: down || poses[0], corner: this.#held?.corner ?? [0, 0] };
    this.#held = { slot, ...hold };
  }

  /** Takes the next unplaced ship, and shows it on a free spot so that it does not start out refused. */
  holdNext(): void {
    this.hold();
    for (const cell of Grid.of(this.rules).cells) {
      if (!this.objection) return;
      this.slideTo(columnOf(cell), rowOf(cell));
    }
  }

  /** Returns the ship in hand to where it came from. */
  letGo(): void {
    this.#held = undefined;
  }

  /** Puts the corner of the ship in hand exactly there, even off the grid. Only a straight ship takes a direction. */
  moveTo(at: Cell, direction?: Direction): void {
    if (!this.#held) return;
    this.#held = { ...this.#held, corner: [columnOf(at), rowOf(at)] };
    if (direction) this.layAs({ name: this.rules.fleet[this.#held.slot].name, at, direction });
  }

  /** Puts the ship in hand exactly so, even off the grid, unless that is not its shape. */
  layAs(placement: Placement): Result<void, PlacingRefusal> {
    if (!this.#held) return accept();
    const kind = this.rules.fleet[this.#held.slot];
    if (!hasShape(this.rules, kind, placement)) return refuse({ code: 'wrong-shape', ship: kind.name });
    this.#held = { ...this.#held, ...holdOf(kind, placement) };
    return accept();
  }

  /** Moves the corner of the ship in hand as near to a column and row as the edges allow. */
  slideTo(column: number, row: number): void {
    this.#slide({ corner: [column, row] });
  }

  /** Turns the ship in hand. Near an edge it slides to fit; one too long to lie another way stays as it is. */
  turn(): Result<void, PlacingRefusal> {
    if (!this.#held) return accept();
    const kind = this.rules.fleet[this.#held.slot];
    const pose = turned(this.rules, kind, this.#held.pose);
    if (!pose) return refuse({ code: 'ship-off-grid', ship: kind.name });
    this.#slide({ pose });
    return accept();
  }

  /** Exchanges left and right of the ship in hand. */
  mirror(): void {
    if (this.#held) this.#slide({ pose: mirrored(this.#held.pose) });
  }

  /** Sets the ship in hand down. If refused, it stays in hand. */
  drop(): Result<void, PlacingRefusal> {
    const refusal = this.objection;
    if (refusal) return { ok: false, refusal };
    if (this.#held) {
      const { slot } = this.#held;
      this.#change(this.#slots.with(slot, placementIn(this.rules.fleet[slot].name, this.#held)));
    }
    return accept();
  }

  /** Takes back the last change, if there is one. */
  undo(): boolean {
    const earlier = this.#history.pop();
    if (earlier) this.#slots = earlier;
    this.letGo();
    return earlier !== undefined;
  }

  clear(): void {
    this.#change(this.#slots.map(() => undefined));
  }

  randomise(random: Random): void {
    this.#change(randomFleet(this.rules, random));
  }

  /** Places the ships that are not on the grid, the one in hand included, and leaves the others. */
  randomiseRest(random: Random): Result<void, RoomRefusal> {
    const kept = this.#held ? this.#slots.with(this.#held.slot, undefined) : this.#slots;
    const missing = this.rules.fleet.filter((_, slot) => !kept[slot]);
    const rest = placeAtRandom(this.rules, missing, this.ships, random);
    if (!rest.ok) return rest;
    this.#change(kept.map((ship) => ship ?? rest.value.shift()));
    return accept();
  }

  /** Takes over a whole fleet, such as the last one played, if it is legal under these rules. */
  adopt(fleet: readonly Placement[]): Result<void, PlacingRefusal> {
    const ocean = OceanGrid.withFleet(this.rules, fleet);
    if (!ocean.ok) return ocean;
    this.#change(this.#slotsOf(fleet));
    return accept();
  }

  /** Starts from those of these ships that are legal, and answers why the first of the others is not. */
  restore(ships: readonly Placement[]): PlacingRefusal | undefined {
    const ocean = new OceanGrid(this.rules);
    const outcomes = ships.map((ship) => ocean.place(ship));
    this.#slots = this.#slotsOf(ocean.fleet);
    this.holdNext();
    return outcomes.find((outcome) => !outcome.ok)?.refusal;
  }

  #slotsOf(ships: readonly Placement[]): Slots {
    const rest = [...ships];
    return this.rules.fleet.map(({ name }) => {
      const index = rest.findIndex((ship) => ship.name === name);
      return index < 0 ? undefined : rest.splice(index, 1)[0];
    });
  }

  #slide(change: Partial<Hold>): void {
    if (this.#held) this.#held = { ...this.#held, ...slidToFit(this.rules, { ...this.#held, ...change }) };
  }

  #change(slots: Slots): void {
    // A first random fleet is a starting point, not a step to undo.
    if (this.#history.length > 0 || this.#held || this.ships.length > 0) this.#history.push(this.#slots);
    this.#slots = slots;
    this.letGo();
  }
}
