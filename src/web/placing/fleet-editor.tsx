import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, columnOf, rowOf } from '../../game/cell.js';
import type { FleetDraft, HeldShip } from '../../game/fleet-draft.js';
import { Grid } from '../../game/grid.js';
import type { Result } from '../../game/result.js';
import { berthOf, type Placement } from '../../game/ship.js';
import { wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { Board } from '../board/board.js';
import { hullsOf, ShipIcon, type Tone } from '../board/hull.js';
import type { Dragging } from '../board/use-presses.js';
import { t } from '../language.js';
import { freshRandom } from '../seeds.js';
import { settings } from '../storage/settings.js';

interface Props {
  readonly draft: FleetDraft;
  /** Why the last change was refused. */
  readonly refusal?: AnyRefusal;
  readonly notice?: string;
  /** Called after every change of the draft, with the refusal if there was one. */
  readonly onChange: (refusal?: AnyRefusal) => void;
}

/** Placing by drag, tap or keyboard. */
export function FleetEditor({ draft, refusal, notice, onChange }: Props): VNode {
  const { rules, held, objection } = draft;
  const { lastLayout } = settings.value;
  const [keys, showKeys] = useState(false);
  /** Where on the ship it was grasped, and whether the press was on a ship at all. */
  const grasp = useRef({ columns: 0, rows: 0, onShip: false });
  const heldBeforePress = useRef<HeldShip | undefined>(undefined);
  const covers = (ship: Placement | undefined, cell: Cell): boolean =>
    !!ship && !!berthOf(rules, ship)?.cells.includes(cell);

  function change(work: () => Result<unknown, AnyRefusal> | boolean | void): void {
    const result = work();
    onChange(typeof result === 'object' && !result.ok ? result.refusal : undefined);
  }

  /** Takes hold of the ship on a cell. A ship in hand that is not yet on the grid goes there instead. */
  function takeUp(cell: Cell): void {
    const slot = draft.slots.findIndex((ship) => covers(ship, cell));
    const stranded = draft.held && draft.objection && covers(draft.held, cell);
    const onShip = !!stranded || slot >= 0;
    if (!stranded && slot >= 0) draft.hold(slot);
    const at = onShip && draft.held ? draft.held.at : cell;
    grasp.current = { columns: columnOf(cell) - columnOf(at), rows: rowOf(cell) - rowOf(at), onShip };
  }

  const carry = (cell: Cell): void =>
    draft.slideTo(columnOf(cell) - grasp.current.columns, rowOf(cell) - grasp.current.rows);

  function setDown(): void {
    if (draft.drop().ok) draft.holdNext();
  }

  function press(cell: Cell): void {
    heldBeforePress.current = draft.held;
    takeUp(cell);
    carry(cell);
  }

  function release(moved: boolean): Result<void, AnyRefusal> | undefined {
    const turned = !moved && grasp.current.onShip ? draft.turn() : undefined;
    setDown();
    return turned;
  }

  function cancel(): void {
    const before = heldBeforePress.current;
    if (!before) return draft.letGo();
    draft.hold(before.slot);
    draft.moveTo(before.at, before.direction);
  }

  /** A ship from the dock starts where the last one was, which may be too near the edge for it. */
  function pick(slot: number): void {
    if (held?.slot === slot && draft.slots[slot]) return draft.letGo();
    draft.hold(slot);
    if (draft.held) draft.slideTo(columnOf(draft.held.at), rowOf(draft.held.at));
  }

  function reset(): void {
    draft.clear();
    draft.hold();
  }

  function undo(): void {
    draft.undo();
    draft.holdNext();
  }

  function toneOf(slot: number): Tone {
    if (held?.slot === slot) return 'held';
    return draft.slots[slot] ? 'afloat' : 'revealed';
  }

  const dragging: Dragging = {
    press: (cell) => change(() => press(cell)),
    move: (cell) => change(() => carry(cell)),
    release: (_, moved) => change(() => release(moved)),
    cancel: () => change(cancel),
  };

  function choose(cell: Cell): void {
    if (!draft.held) return takeUp(cell);
    if (!covers(draft.held, cell)) {
      grasp.current = { columns: 0, rows: 0, onShip: false };
      carry(cell);
    }
    setDown();
    if (!draft.objection) grasp.current = { columns: 0, rows: 0, onShip: false };
  }

  /** Turns the ship in hand, or the one on this cell, and keeps it under the keyboard's cursor. */
  function turnAbout(cell: Cell): Result<void, AnyRefusal> {
    const carrying = draft.held !== undefined;
    if (!carrying) takeUp(cell);
    const turned = draft.turn();
    if (turned.ok) {
      grasp.current = { ...grasp.current, columns: grasp.current.rows, rows: grasp.current.columns };
      carry(cell);
    }
    if (!carrying) setDown();
    return turned;
  }

  function onKey(key: string, cell: Cell): boolean {
    if (key === 'escape') change(() => draft.letGo());
    if (key === 'r') change(() => turnAbout(cell));
    return key === 'escape' || key === 'r';
  }

  const hulls = [
    ...hullsOf(rules, draft.ships, 'afloat'),
    ...hullsOf(rules, held ? [held] : [], objection ? 'refused' : 'held'),
  ];
  const where = (ship: Placement | undefined): string =>
    ship ? `${ship.at} ${t().lying[ship.direction]}` : t().notPlaced;
  const byPointer = held ? t().placeNext(t().ship(held.name)) : t().placeHow;
  const advice = keys ? t().placeKeys : byPointer;
  const refused = objection ?? refusal;
  const complaint = refused ? wordRefusal(t(), refused) : notice;
  return (
    <section
      class="editor"
      aria-label={t().yourFleet}
      onKeyUp={() => showKeys(true)}
      onPointerDown={() => showKeys(false)}
    >
      <Board
        grid={Grid.of(rules)}
        label={t().yourFleet}
        hulls={hulls}
        look={(cell) => {
          const ship = [held, ...draft.ships].find((candidate) => covers(candidate, cell));
          return {
            label: ship ? t().format.list([t().ship(ship.name), where(ship)]) : t().water,
            classes: [ship && 'ship'],
          };
        }}
        dragging={dragging}
        onChoose={(cell) => change(() => choose(cell))}
        onStep={(cell) => change(() => carry(cell))}
        onKey={onKey}
      />
      <p class={`advice${refused ? ' complaint' : ''}`} role="status">
        {complaint || advice}
      </p>
      <div class="buttons">
        <button onClick={() => change(() => draft.randomise(freshRandom()))}>{t().randomise}</button>
        {draft.slots.includes(undefined) ? (
          <button onClick={() => change(() => draft.randomiseRest(freshRandom()))}>{t().randomRest}</button>
        ) : (
          <button onClick={() => change(reset)}>{t().reset}</button>
        )}
        {held && <button onClick={() => change(() => draft.turn())}>{t().turn}</button>}
        <button onClick={() => change(undo)}>{t().undo}</button>
        {lastLayout && !held && <button onClick={() => change(() => draft.adopt(lastLayout))}>{t().lastLayout}</button>}
      </div>
      <div class="dock">
        {rules.fleet.map(({ name, size }, slot) => (
          <button
            class={draft.slots[slot] ? 'quiet' : 'quiet waiting'}
            title={t().ship(name)}
            aria-label={t().format.list([`${t().ship(name)} (${size})`, where(draft.slots[slot])])}
            aria-pressed={held?.slot === slot}
            onClick={() => change(() => pick(slot))}
          >
            <ShipIcon name={name} size={size} tone={toneOf(slot)} />
            <span>{t().ship(name)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
