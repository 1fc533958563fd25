import { type Cell, columnOf, parseCell, rowOf } from '../../game/cell.js';
import { FleetDraft } from '../../game/fleet-draft.js';
import type { Direction } from '../../game/grid.js';
import type { Random } from '../../game/random.js';
import type { Placing } from './placing.js';
import type { Question, Steering } from '../render/renderer.js';
import { attempt, type Stage, type Surroundings } from './stage.js';
import { quote } from '../text.js';
import { wordRefusal } from '../wording.js';

export class PlacingStage implements Stage {
  readonly #around: Surroundings;
  readonly #random: Random;
  readonly #draft: FleetDraft;

  constructor(around: Surroundings, placing: Placing, random: Random) {
    this.#around = around;
    this.#random = random;
    this.#draft = new FleetDraft(around.seat.view.rules);
    if (placing === 'random') this.#draft.randomise(random);
    else this.#draft.hold();
  }

  /** Whether the fleet goes to sea without the player's word. */
  get settled(): boolean {
    return this.#draft.complete && !this.#around.interactive;
  }

  question(): Question {
    const draft = this.#draft;
    if (!draft.held)
      return { draft, prompt: 'Sail with this fleet?', guide: 'Enter starts · again · manual · undo · help · quit' };
    const { name, size } = draft.rules.fleet[draft.held.slot];
    const how = this.#around.renderer.steerable
      ? 'Arrows move · Space turns · Enter drops · or B2 down'
      : 'Type B2 right or B2 down';
    return { draft, prompt: `Place the ${name} (${size}):`, guide: `${how} · undo · random · help` };
  }

  steer(steering: Steering): void {
    const { held } = this.#draft;
    if (steering.type === 'turn') this.#draft.turn();
    else if (held) this.#draft.slideTo(columnOf(held.at) + steering.columns, rowOf(held.at) + steering.rows);
  }

  async enter(text: string): Promise<void> {
    const draft = this.#draft;
    const { renderer } = this.#around;
    if (draft.complete && /^(|y|yes|ok|start)$/.test(text))
      return attempt(this.#around, { type: 'place', ships: draft.ships });

    if (text === 'again' || (draft.complete && /^(a|n|no|random)$/.test(text))) draft.randomise(this.#random);
    else if (/^(manual|m|clear)$/.test(text)) draft.clear();
    else if (text === 'turn') draft.turn();
    else if (/^(undo|u)$/.test(text)) {
      if (!draft.undo()) renderer.tell('There is nothing to undo.');
    } else if (/^(random|rest|r)$/.test(text)) {
      if (!draft.randomiseRest(this.#random).ok)
        renderer.tell('No room was found for the rest. Undo a ship, or type again.');
    } else if (draft.complete) renderer.tell('Press Enter to start, or type again for another fleet.');
    else if (text || renderer.steerable) this.#drop(text);
    if (!draft.held) draft.hold();
  }

  #drop(text: string): void {
    const draft = this.#draft;
    const before = draft.held;
    const spot = text ? parseSpot(text) : before;
    if (!before || !spot)
      return this.#around.renderer.tell(
        `${quote(text)} is not a place. Give a cell, then right or down, as in B2 down.`,
      );
    draft.moveTo(spot.at, spot.direction);
    const dropped = draft.drop();
    if (!dropped.ok) {
      this.#around.renderer.tell(wordRefusal(dropped.refusal));
      draft.moveTo(before.at, before.direction);
    } else if (this.#around.renderer.steerable) this.#holdNext(spot.at);
  }

  /** The next ship starts on the first free row below the last one, to save the player some steering. */
  #holdNext(last: Cell): void {
    const draft = this.#draft;
    draft.hold();
    for (let rows = 1; rows <= draft.rules.height; rows++) {
      draft.slideTo(columnOf(last), (rowOf(last) + rows) % draft.rules.height);
      if (!draft.objection) return;
    }
  }
}

/** Reads `B2`, `B2 down`, `b2d` or `2B across`. */
function parseSpot(text: string): { at: Cell; direction?: Direction } | undefined {
  const whole = parseCell(text);
  if (whole) return { at: whole };
  const parts = /^(.{2,8}?)[\s,]*(?:(r|right|across|h|horizontal)|d|down|v|vertical)$/i.exec(text);
  const at = parts ? parseCell(parts[1]) : undefined;
  return at && { at, direction: parts?.[2] ? 'right' : 'down' };
}
