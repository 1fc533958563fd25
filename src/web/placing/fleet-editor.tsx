import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import type { Placement } from '../../game/berths.js';
import type { Complaint, Placing, PlacingTools } from '../../play/placing.js';
import { wordRefusal } from '../../words/game.js';
import { Board, type CellLook } from '../board/board.js';
import { hullsOf, ShipIcon, type Tone } from '../board/hull.js';
import { keyOf } from '../board/typing.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { freshRandom } from '../seeds.js';
import { store } from '../store.js';

export function placingTools(): PlacingTools {
  return { store, random: freshRandom(), now: Date.now };
}

export function FleetEditor({ placing }: { placing: Placing }): VNode {
  const { draft, rules, complaint, current } = placing;
  const { held, slots } = draft;
  const [keys, showKeys] = useState(false);
  const advice = useRef<HTMLParagraphElement>(null);
  const stops = placing.stops.value;
  useLayoutEffect(() => {
    if (stops > 0) advice.current?.scrollIntoView({ block: 'nearest' });
  }, [stops]);

  function look(cell: Cell): CellLook {
    const ship = placing.shipAt(cell);
    return ship ? { label: wordShip(ship), classes: ['ship'] } : { label: t().water };
  }

  function onBoardKey(key: string, cell: Cell): boolean {
    if (key === 'r') placing.turnAbout(cell);
    if (key === 'm') placing.mirrorAbout(cell);
    return key === 'r' || key === 'm';
  }

  /** Anywhere in the editor, the dock included. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') placing.letGo();
    if (keyOf(event) === 'r') placing.turn();
    if (keyOf(event) === 'm') placing.mirror();
  }

  function toneOf(slot: number): Tone {
    if (held?.slot === slot) return 'held';
    return slots[slot] ? 'afloat' : 'revealed';
  }

  const hulls = [
    ...hullsOf(rules, draft.ships, 'afloat'),
    ...hullsOf(rules, held ? [held] : [], draft.objection ? 'refused' : 'held'),
  ];
  const mirrors = placing.mirrorable.includes(true);
  const atRest = mirrors ? t().house.mirrorHow : t().placeHow;
  const byPointer = held ? t().placeNext(t().ship(held.name)) : atRest;
  const byKeys = mirrors ? `${t().placeKeys} ${t().house.mirrorKey}` : t().placeKeys;
  const how = keys ? byKeys : byPointer;
  return (
    <section
      class="editor"
      aria-label={t().yourFleet}
      onKeyDown={onKeyDown}
      onKeyUp={() => showKeys(true)}
      onPointerDown={() => showKeys(false)}
    >
      <Board
        grid={Grid.of(rules)}
        label={t().yourFleet}
        hulls={hulls}
        look={look}
        dragging={placing}
        onChoose={(cell) => placing.choose(cell)}
        onStep={(cell) => placing.move(cell)}
        onKey={onBoardKey}
      />
      <p ref={advice} class={classList('advice', complaint && 'complaint')} role="status">
        {complaint ? wordComplaint(complaint) : how}
      </p>
      <p class="unseen" aria-live="polite">
        {current && wordShip(current)}
      </p>
      <div class="buttons">
        <button onClick={() => placing.randomise()}>{t().randomise}</button>
        {slots.includes(undefined) ? (
          <button onClick={() => placing.placeRest()}>{t().randomRest}</button>
        ) : (
          <button onClick={() => placing.reset()}>{t().reset}</button>
        )}
        {held && <button onClick={() => placing.turn()}>{t().turn}</button>}
        {mirrors && (
          <button aria-disabled={!placing.canMirror} onClick={() => placing.mirror()}>
            {t().house.mirror}
          </button>
        )}
        <button onClick={() => placing.undo()}>{t().undo}</button>
        {!held && placing.lastLayout && <button onClick={() => placing.takeLastLayout()}>{t().lastLayout}</button>}
      </div>
      <div class="dock">
        {rules.fleet.map(({ name, size, shape }, slot) => (
          <button
            class={classList('quiet', !slots[slot] && 'waiting')}
            title={t().ship(name)}
            aria-label={t().format.list([`${t().ship(name)} (${size})`, where(slots[slot])])}
            aria-pressed={held?.slot === slot}
            onClick={() => placing.pick(slot)}
          >
            <ShipIcon name={name} size={size} shape={shape} tone={toneOf(slot)} />
            <span>{t().ship(name)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

function wordShip(ship: Placement): string {
  return t().format.list([t().ship(ship.name), where(ship)]);
}

function where(ship: Placement | undefined): string {
  if (!ship) return t().notPlaced;
  return ship.cells ? ship.cells.join(' ') : `${ship.at} ${t().lying[ship.direction]}`;
}

function wordComplaint(complaint: Complaint): string {
  if (complaint.code === 'unplaced') return t().unplaced;
  return complaint.code === 'unfit' ? t().unfit(wordRefusal(t(), complaint.cause)) : wordRefusal(t(), complaint);
}
