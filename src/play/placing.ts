import { signal } from '@preact/signals-core';
import { type Cell, columnOf, rowOf } from '../game/cell.js';
import type { RulesRefusal } from '../game/check-rules.js';
import { FleetDraft } from '../game/fleet-draft.js';
import type { Berth } from '../game/grid.js';
import { type HeldShip, needsMirror } from '../game/held-ship.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { posesOf } from '../game/poses.js';
import type { Random } from '../game/random.js';
import type { PlacingRefusal } from '../game/refusal.js';
import type { Result } from '../game/result.js';
import { type Rules, sameRules } from '../game/rules.js';
import { allStraight, berthOf, type Placement } from '../game/berths.js';
import { changeSettingsIn, type Draft, draftFormat, settingsIn } from '../storage/settings.js';
import type { Collection, Store } from '../storage/store.js';
import type { SeatRefusal } from './seat.js';

export interface PlacingTools {
  readonly store: Store;
  readonly random: Random;
  readonly now: () => number;
}

export interface PlacingOptions {
  /** The fleet to start from, if none is stored. */
  readonly offered?: readonly Placement[];
  /** Two players use this screen, so "My last layout" is neither offered nor changed. */
  readonly shared?: boolean;
  /** What holds up any launch, for as long as it lasts. */
  readonly obstacle?: () => RulesRefusal | undefined;
}

type Refusal = SeatRefusal | RulesRefusal;

export type Complaint = Refusal | { readonly code: 'unplaced' } | { readonly code: 'unfit'; readonly cause: Refusal };

/** Takes a whole fleet to its game. The draft is kept if that answers false. */
export type Sail = (ships: Placement[]) => void | boolean | Promise<void | boolean>;

/** Placing a fleet by drag, tap or key. It is stored under its id at each change, and follows other tabs. */
export class Placing {
  readonly rules: Rules;
  /** For each ship, whether it has a mirror image that turning does not give. */
  readonly mirrorable: readonly boolean[];
  /** Counts the launches that were stopped, so that a screen can bring the reason into view. */
  readonly stops = signal(0);
  readonly #tools: PlacingTools;
  readonly #drafts: Collection<Draft>;
  readonly #id: string;
  readonly #options: PlacingOptions;
  readonly #last = signal<{ complaint?: Complaint }>({});
  #draft: FleetDraft;
  /** The stored ships that the draft was last made from or saved as. */
  #agreed = '';
  /** Why the stored fleet can't all be shown under these rules. */
  #unfit: PlacingRefusal | undefined;
  /** By which of its cells, in reading order, the ship in hand was grasped, if the press was on a ship. */
  #grasp: number | undefined;
  /** The slot of the ship that was last set down. */
  #lastMoved: number | undefined;
  #heldBeforePress: HeldShip | undefined;
  #sailing = false;

  constructor(tools: PlacingTools, id: string, rules: Rules, options: PlacingOptions = {}) {
    this.rules = rules;
    this.mirrorable = rules.fleet.map((kind) => needsMirror(kind, posesOf(rules, kind)[0]));
    this.#tools = tools;
    this.#drafts = tools.store.of(draftFormat);
    this.#id = id;
    this.#options = options;
    const stored = this.#drafts.get(id);
    this.#draft = this.#open(stored);
    // What the player arranged stays stored while they only look at other rules.
    if (!stored?.edited && spell(this.#draft.placed) !== this.#agreed) this.#save(false);
  }

  /** To be read, not changed. */
  get draft(): FleetDraft {
    void this.#last.value;
    const stored = this.#drafts.get(this.#id);
    if (stored && spell(stored.ships) !== this.#agreed) this.#draft = this.#open(stored);
    return this.#draft;
  }

  get complaint(): Complaint | undefined {
    const { objection } = this.draft;
    const obstacle = this.stops.value > 0 ? this.#options.obstacle?.() : undefined;
    const unfit = this.#unfit && ({ code: 'unfit', cause: this.#unfit } as const);
    return obstacle ?? objection ?? unfit ?? this.#last.value.complaint;
  }

  /** Whether the fleet has sailed, or is about to. A second press of Start must not begin a second game. */
  get sailing(): boolean {
    return this.#sailing;
  }

  /** Whether the fleet on the screen is of the player's own making. */
  get arranged(): boolean {
    return this.#isArranged(this.#drafts.get(this.#id));
  }

  /** The fleet last played, where it may be offered. */
  get lastLayout(): Placement[] | undefined {
    const { lastLayout } = settingsIn(this.#tools.store);
    return !this.#options.shared && lastLayout && OceanGrid.withFleet(this.rules, lastLayout).ok
      ? lastLayout
      : undefined;
  }

  /** The ship in hand, or else the one that was last moved. At first it is the first that can be mirrored. */
  get current(): Placement | undefined {
    const { held, slots } = this.draft;
    return held ?? slots[this.#currentSlot];
  }

  get canMirror(): boolean {
    return !!this.current && this.mirrorable[this.#currentSlot];
  }

  /** The ship that shows on a cell. The one in hand lies on top. */
  shipAt(cell: Cell): Placement | undefined {
    return [this.#draft.held, ...this.#draft.ships].find((ship) => this.#covers(ship, cell));
  }

  randomise(): void {
    this.#change((draft) => draft.randomise(this.#tools.random));
  }

  placeRest(): void {
    this.#change((draft) => draft.randomiseRest(this.#tools.random));
  }

  takeLastLayout(): void {
    this.#change((draft) => this.lastLayout && draft.adopt(this.lastLayout));
  }

  reset(): void {
    this.#change((draft) => {
      draft.clear();
      draft.hold();
    });
  }

  undo(): void {
    this.#change((draft) => {
      draft.undo();
      draft.holdNext();
    });
  }

  /** Takes a ship from the dock, or puts it back. It starts where the last one was, as near as the edges allow. */
  pick(slot: number): void {
    this.#change((draft) => {
      if (draft.held?.slot === slot && draft.slots[slot]) return draft.letGo();
      draft.hold(slot);
      if (draft.held) draft.slideTo(columnOf(draft.held.corner), rowOf(draft.held.corner));
    });
  }

  letGo(): void {
    this.#change((draft) => draft.letGo());
  }

  turn(): void {
    this.#change((draft) => draft.turn());
  }

  /** Mirrors the current ship. A tap leaves no ship in hand, so one on the grid is set down again. */
  mirror(): void {
    if (!this.canMirror) return;
    this.#change((draft) => {
      const carrying = draft.held !== undefined;
      if (!carrying) draft.hold(this.#currentSlot);
      draft.mirror();
      if (!carrying) this.#setDown();
    });
  }

  /** Turns the ship in hand, or the one on this cell, and keeps it under the keyboard's cursor. */
  turnAbout(cell: Cell): void {
    this.#swing(cell, (draft) => draft.turn());
  }

  mirrorAbout(cell: Cell): void {
    this.#swing(cell, (draft) => draft.mirror());
  }

  /** Enter on a cell: picks up the ship there, or sets down the one in hand. */
  choose(cell: Cell): void {
    this.#change((draft) => {
      if (!draft.held) return this.#takeUp(cell);
      if (!this.#covers(draft.held, cell)) {
        this.#grasp = undefined;
        this.#carry(cell);
      }
      this.#setDown();
    });
  }

  press(cell: Cell): void {
    this.#change((draft) => {
      this.#heldBeforePress = draft.held;
      this.#takeUp(cell);
      this.#carry(cell);
    });
  }

  move(cell: Cell): void {
    this.#change(() => this.#carry(cell));
  }

  /** A press on a ship that never left its cell turns it. One with many ways to lie stays under the finger for more. */
  release(cell: Cell, moved: boolean): void {
    this.#change((draft) => {
      const turned = !moved && this.#grasp !== undefined ? draft.turn() : undefined;
      if (turned?.ok && !allStraight(this.rules)) this.#carry(cell);
      this.#setDown();
      return turned;
    });
  }

  /** The press was a scroll or a pinch after all. */
  cancel(): void {
    this.#change((draft) => {
      const before = this.#heldBeforePress;
      if (!before) return draft.letGo();
      draft.hold(before.slot);
      draft.layAs(before);
    });
  }

  /** Sails with the fleet on the screen if it is whole, and then forgets it. Answers whether it did. */
  async launch(sail: Sail): Promise<boolean> {
    if (this.#sailing) return false;
    const { held, slots } = this.draft;
    if (held && slots[held.slot]) this.#change((draft) => draft.drop());
    const { complete, ships } = this.draft;
    const ready = complete && !this.#options.obstacle?.();
    if (!ready) this.stop(complete ? undefined : { code: 'unplaced' });
    this.#sailing = ready;
    let sailed = false;
    try {
      sailed = ready && (await sail(ships)) !== false;
    } finally {
      this.#sailing = sailed;
    }
    if (!sailed) return false;
    if (!this.#options.shared) void changeSettingsIn(this.#tools.store, { lastLayout: ships });
    if (this.arranged || !this.#drafts.get(this.#id)?.edited) void this.#drafts.remove(this.#id);
    return true;
  }

  /** Says why the fleet can't sail. */
  stop(complaint?: Complaint): void {
    this.#last.value = { complaint };
    this.stops.value++;
  }

  /** A fleet that the player arranged is kept as far as it fits. Any other is offered whole, or else is random. */
  #open(stored: Draft | undefined): FleetDraft {
    const draft = new FleetDraft(this.rules);
    const arranged = stored && this.#isArranged(stored);
    this.#agreed = stored ? spell(stored.ships) : '';
    this.#unfit = arranged ? draft.restore(stored.ships) : undefined;
    if (!arranged && !draft.adopt(stored?.ships ?? this.#options.offered ?? []).ok) draft.randomise(this.#tools.random);
    return draft;
  }

  #isArranged(stored: Draft | undefined): boolean {
    return !!stored?.edited && sameRules(this.rules, { ...this.rules, fleet: stored.rules.fleet });
  }

  #change(work: (draft: FleetDraft) => Result<unknown, Refusal> | void): void {
    const { draft } = this;
    const before = spell(draft.placed);
    const result = work(draft);
    if (spell(draft.placed) !== before) this.#save(true);
    this.#last.value = { complaint: result?.ok === false ? result.refusal : undefined };
  }

  #save(edited: boolean): void {
    const ships = this.#draft.placed;
    this.#agreed = spell(ships);
    this.#unfit = undefined;
    void this.#drafts.set(this.#id, { rules: this.rules, ships, edited, played: this.#tools.now() });
  }

  get #currentSlot(): number {
    return this.#draft.held?.slot ?? this.#lastMoved ?? this.mirrorable.indexOf(true);
  }

  #swing(cell: Cell, move: (draft: FleetDraft) => Result<void, PlacingRefusal> | void): void {
    this.#change((draft) => {
      const carrying = draft.held !== undefined;
      if (!carrying) this.#takeUp(cell);
      const moved = move(draft);
      if (moved?.ok !== false) this.#carry(cell);
      if (!carrying) this.#setDown();
      return moved;
    });
  }

  #berthOf(ship: Placement | undefined): Berth | undefined {
    return ship && berthOf(this.rules, ship);
  }

  #covers(ship: Placement | undefined, cell: Cell): boolean {
    return !!this.#berthOf(ship)?.cells.includes(cell);
  }

  /** Takes hold of the ship on a cell. A ship in hand that is not yet on the grid goes there instead. */
  #takeUp(cell: Cell): void {
    const draft = this.#draft;
    const slot = draft.slots.findIndex((ship) => this.#covers(ship, cell));
    const stranded = draft.objection && this.#covers(draft.held, cell);
    if (!stranded && slot >= 0) draft.hold(slot);
    this.#grasp = stranded || slot >= 0 ? this.#berthOf(draft.held)?.cells.indexOf(cell) : undefined;
  }

  /** Brings the grasped cell of the ship in hand, or its first, as near to this one as the edges allow. */
  #carry(cell: Cell): void {
    const berth = this.#berthOf(this.#draft.held);
    if (!berth) return;
    const grasped = berth.cells[this.#grasp ?? 0] ?? berth.cells[0];
    this.#draft.slideTo(berth.left + columnOf(cell) - columnOf(grasped), berth.top + rowOf(cell) - rowOf(grasped));
  }

  #setDown(): void {
    this.#lastMoved = this.#draft.held?.slot ?? this.#lastMoved;
    if (!this.#draft.drop().ok) return;
    this.#grasp = undefined;
    this.#draft.holdNext();
  }
}

function spell(ships: readonly Placement[]): string {
  return JSON.stringify(ships.map((ship) => [ship.name, ship.cells ?? [ship.at, ship.direction]]));
}
