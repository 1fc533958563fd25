import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import { FleetDraft } from '../../game/fleet-draft.js';
import type { Random } from '../../game/random.js';
import { readSpot } from '../../game/read-cells.js';
import { accept } from '../../game/result.js';
import { t } from '../../words/terminal.js';
import { wordRefusal } from '../../words/game.js';
import type { Question, Steering } from '../render/renderer.js';
import { attempt, HeldEnter, type Placing, type Stage, type StageSettings } from './stage.js';

export class PlacingStage implements Stage {
  readonly #settings: StageSettings;
  readonly #random: Random;
  readonly #draft: FleetDraft;
  /** The Enter that agreed to a rematch. Between two players, the cover has stopped it already. */
  readonly #heldEnter: HeldEnter | undefined;

  constructor(settings: StageSettings, placing: Placing, random: Random) {
    this.#settings = settings;
    this.#random = random;
    this.#draft = new FleetDraft(settings.seat.view.rules);
    const followsYes = settings.interactive && settings.seat.view.round > 1 && !settings.twoPlayers;
    if (followsYes) this.#heldEnter = new HeldEnter();
    if (placing === 'random') this.#draft.randomise(random);
    else this.#draft.hold();
  }

  /** Whether the fleet goes to sea without the player's word. */
  get settled(): boolean {
    const { interactive, blind = false } = this.#settings;
    return this.#draft.complete && (!interactive || blind);
  }

  question(): Question {
    const draft = this.#draft;
    if (!draft.held) return { draft, prompt: t.sail, guide: t.sailGuide };
    const { name, size } = draft.rules.fleet[draft.held.slot];
    return { draft, prompt: t.placeShip(name, size), guide: t.placeGuide(this.#settings.renderer.steerable) };
  }

  steer(steering: Steering): void {
    const { held } = this.#draft;
    this.#heldEnter?.release();
    if (steering.type === 'turn') this.#turn();
    else if (held && steering.type === 'arrow')
      this.#draft.slideTo(columnOf(held.corner) + steering.columns, rowOf(held.corner) + steering.rows);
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
    else if (text === 'turn') this.#turn();
    else if (/^(undo|u)$/.test(text)) {
      if (!draft.undo()) renderer.tell(t.nothingToUndo);
    } else if (/^(random|rest|r)$/.test(text)) {
      if (!draft.randomiseRest(this.#random).ok) renderer.tell(t.noRoomForRest);
    } else if (draft.complete) renderer.tell(t.sailHow);
    else if (text || renderer.steerable) this.#drop(text);
    if (!draft.held) draft.hold();
  }

  #turn(): void {
    const turned = this.#draft.turn();
    if (!turned.ok) this.#settings.renderer.tell(wordRefusal(t, turned.refusal));
  }

  #drop(text: string): void {
    const draft = this.#draft;
    const before = draft.held;
    if (!before) return;
    const spot = text ? readSpot(text, draft.rules.fleet[before.slot].size) : accept(before);
    if (!spot.ok) return this.#settings.renderer.tell(wordRefusal(t, spot.refusal));
    draft.moveTo(spot.value.at!, spot.value.direction);
    const dropped = draft.drop();
    if (!dropped.ok) {
      this.#settings.renderer.tell(wordRefusal(t, dropped.refusal));
      draft.layAs(before);
    } else if (this.#settings.renderer.steerable) this.#holdNext(spot.value.at!);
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
