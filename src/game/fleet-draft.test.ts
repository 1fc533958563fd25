import { expect, test } from 'vitest';
import { fleetOf } from '../../test/support/games.js';
import { FleetDraft } from './fleet-draft.js';
import { OceanGrid } from './ocean-grid.js';
import { Random } from './random.js';
import { PRESETS } from './rules.js';

function draftWithCarrier() {
  const draft = new FleetDraft(PRESETS.classic);
  draft.hold();
  draft.drop();
  return draft;
}

test.each(['randomise', 'randomiseRest'])('%s with a ship in hand leaves one full fleet and an empty hand', (how) => {
  const draft = draftWithCarrier();
  draft.hold(0);
  draft[how](new Random(1));
  expect(draft.held).toBeUndefined();
  expect(OceanGrid.withFleet(PRESETS.classic, draft.ships).ok).toBe(true);
});

test('random for the rest keeps what is placed, and can be undone', () => {
  const draft = draftWithCarrier();
  draft.randomiseRest(new Random(1));
  expect([draft.complete, draft.ships[0]]).toEqual([true, ...fleetOf('Carrier A1 right')]);
  draft.undo();
  expect(draft.ships).toEqual(fleetOf('Carrier A1 right'));
});

test('a refused ship stays in hand, with the reason', () => {
  const draft = draftWithCarrier();
  draft.hold();
  expect(draft.drop().refusal).toEqual({ code: 'overlap', ship: 'Battleship', other: 'Carrier' });
  expect(draft.held).toMatchObject({ name: 'Battleship', at: 'A1' });
});

test('a ship turned near an edge slides to fit', () => {
  const draft = new FleetDraft(PRESETS.classic);
  draft.hold();
  draft.slideTo(9, 9);
  draft.turn();
  expect(draft.held).toMatchObject({ at: 'F6', direction: 'down' });
});

test('a fleet from other rules is refused with the reason', () => {
  const touching = fleetOf('Carrier A1', 'Battleship A2', 'Cruiser A4', 'Submarine A6', 'Destroyer A8');
  expect(new FleetDraft(PRESETS.classic).adopt(touching).ok).toBe(true);
  expect(new FleetDraft({ ...PRESETS.classic, touching: false }).adopt(touching).refusal.code).toBe('touching');
});

test('a shaped ship turns and mirrors through its eight poses, sliding to fit', () => {
  const draft = new FleetDraft(PRESETS.shapes);
  draft.hold(2);
  expect(draft.held.cells).toEqual(['A1', 'A2', 'A3', 'B3']);
  draft.slideTo(9, 9);
  const poses = new Set();
  for (let step = 1; step <= 8; step++) {
    draft.turn();
    if (step === 5) draft.mirror();
    poses.add(String(draft.held.cells));
    expect(draft.objection).toBeUndefined();
  }
  expect(poses.size).toBe(8);
  expect(draft.layAs({ name: 'Cruiser', at: 'A1', direction: 'down' }).refusal.code).toBe('wrong-shape');
});

test('where ships may lie diagonally, a straight one turns by eighths', () => {
  const draft = new FleetDraft({ ...PRESETS.classic, diagonal: true });
  draft.hold(4);
  const turned = () => draft.turn() && String(draft.held.cells ?? draft.held.direction);
  expect([turned(), turned(), turned(), turned()]).toEqual(['A1,B2', 'down', 'B1,A2', 'right']);
});
