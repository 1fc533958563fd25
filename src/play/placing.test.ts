import { expect, test, vi } from 'vitest';
import { fleetOf } from '../../test/support/games.js';
import { berthOf } from '../game/berths.js';
import { OceanGrid } from '../game/ocean-grid.js';
import { Random } from '../game/random.js';
import { fleetOfSizes, PRESETS } from '../game/rules.js';
import { MemoryBackend } from '../storage/memory-backend.js';
import { Store } from '../storage/store.js';
import { Placing } from './placing.js';

const FLEET = fleetOf('Carrier A1', 'Battleship A3', 'Cruiser A5', 'Submarine A7', 'Destroyer I10');

const toolsOf = () => ({ store: new Store(new MemoryBackend()), random: new Random('1'), now: () => 5 });
const harbour = (tools = toolsOf(), options = {}) =>
  new Placing(tools, 'game', PRESETS.classic, { offered: FLEET, ...options });
const lying = ({ draft }, slot) => `${draft.slots[slot].at} ${draft.slots[slot].direction}`;

function drag(placing, from, to = from) {
  placing.press(from);
  placing.move(to);
  placing.release(to, from !== to);
}

test('taps place the ships in turn, and one more turns a ship, which slides to fit near an edge', () => {
  const placing = new Placing(toolsOf(), 'game', PRESETS.classic);
  placing.reset();
  for (const { at } of FLEET) drag(placing, at);
  expect(placing.draft.ships).toEqual(FLEET);
  drag(placing, 'J10');
  expect(lying(placing, 4)).toBe('I9 down');
});

test('a ship dragged to an illegal spot stays in hand with the reason, and holds up the start', async () => {
  const placing = harbour();
  const sail = vi.fn();
  drag(placing, 'B3', 'D1');
  expect(await placing.launch(sail)).toBe(false);
  expect(placing.complaint).toEqual({ code: 'overlap', ship: 'Battleship', other: 'Carrier' });
  drag(placing, 'F1', 'J2');
  expect([placing.complaint, lying(placing, 1), sail.mock.calls]).toEqual([undefined, 'G2 right', []]);
});

test('a press that turns out to be a scroll leaves all as it was', () => {
  const placing = harbour();
  placing.press('C1');
  placing.move('F9');
  placing.cancel();
  expect([placing.draft.ships, placing.arranged]).toEqual([FLEET, false]);
});

test('the keyboard picks a ship up, moves it, turns it about the cursor and drops it', () => {
  const placing = harbour();
  placing.choose('B1');
  placing.move('H1');
  placing.turnAbout('H1');
  placing.choose('H1');
  expect(lying(placing, 0)).toBe('H1 down');
  placing.undo();
  expect(placing.draft.ships).toEqual(FLEET);
});

test('a ship too long to turn stays, with the reason', () => {
  const rules = { ...PRESETS.standard, width: 12, height: 5, fleet: fleetOfSizes([8, 2]) };
  const placing = new Placing(toolsOf(), 'game', rules);
  const before = placing.draft.ships;
  drag(placing, before[0].at);
  expect([placing.complaint.code, placing.draft.ships]).toEqual(['ship-off-grid', before]);
});

test.each(['randomise', 'placeRest'])('%s with a ship in hand leaves a full fleet and none in hand', async (way) => {
  const placing = harbour();
  const sail = vi.fn();
  placing.reset();
  drag(placing, 'A1');
  await placing.launch(sail);
  expect([placing.complaint, placing.stops.value]).toEqual([{ code: 'unplaced' }, 1]);
  placing[way]();
  expect([placing.draft.held, placing.complaint]).toEqual([undefined, undefined]);
  await placing.launch(sail);
  expect(OceanGrid.withFleet(PRESETS.classic, sail.mock.calls[0][0]).ok).toBe(true);
});

test('the last layout can be had again, but only under rules that it fits', async () => {
  const tools = toolsOf();
  await harbour(tools).launch(() => true);
  const next = new Placing(tools, 'next', PRESETS.salvo);
  expect(next.draft.ships).not.toEqual(FLEET);
  next.takeLastLayout();
  expect(next.draft.ships).toEqual(FLEET);
  expect(new Placing(tools, 'other', PRESETS.standard).lastLayout).toBeUndefined();
});

test('a shared screen neither offers the last layout nor changes it', async () => {
  const tools = toolsOf();
  await harbour(tools).launch(() => true);
  const shared = harbour(tools, { offered: undefined, shared: true });
  shared.takeLastLayout();
  expect(shared.lastLayout).toBeUndefined();
  expect(shared.draft.ships).not.toEqual(FLEET);
  await shared.launch(() => true);
  expect(harbour(tools).lastLayout).toEqual(FLEET);
});

test('Start pressed twice begins one game', async () => {
  const placing = harbour();
  const sail = vi.fn();
  await Promise.all([placing.launch(sail), placing.launch(sail)]);
  await placing.launch(sail);
  expect(sail).toHaveBeenCalledOnce();
});

test('a fleet that could not sail is kept', async () => {
  const tools = toolsOf();
  const placing = harbour(tools);
  drag(placing, 'A7', 'C8');
  expect(await placing.launch(() => Promise.resolve(false))).toBe(false);
  expect(lying(harbour(tools), 3)).toBe('C8 right');
  expect(await placing.launch(() => true)).toBe(true);
});

test('a start that fails can be made again', async () => {
  const placing = harbour();
  await expect(placing.launch(() => Promise.reject(new Error('no worker')))).rejects.toThrow('no worker');
  expect(await placing.launch(() => true)).toBe(true);
});

function alone(kind, switches = {}) {
  const placing = new Placing(toolsOf(), 'game', { ...PRESETS.classic, fleet: [kind], ...switches });
  placing.reset();
  drag(placing, 'E5');
  return placing;
}
const HOOK = { name: 'Hook', size: 4, shape: ['.#', '.#', '##'] };
const cellsNow = ({ rules, draft }) => berthOf(rules, draft.ships[0]).cells.join(' ');

test('a shaped ship lands on the tapped cell, is dragged by any cell, and is mirrored where it lies', () => {
  const placing = alone(HOOK);
  expect(cellsNow(placing)).toBe('E5 E6 D7 E7');
  drag(placing, 'D7', 'B3');
  expect(cellsNow(placing)).toBe('C1 C2 B3 C3');
  placing.mirror();
  expect(cellsNow(placing)).toBe('B1 B2 B3 C3');
});

test.each([
  ['shaped', HOOK, {}],
  ['diagonal', { name: 'Cruiser', size: 3 }, { diagonal: true }],
])('taps on one cell take a %s ship through four ways to lie', (_, kind, switches) => {
  const placing = alone(kind, switches);
  const seen = new Set();
  for (let tap = 0; tap < 4; tap++) {
    drag(placing, 'E5');
    seen.add(cellsNow(placing));
  }
  expect([...seen].filter((cells) => cells.includes('E5'))).toHaveLength(4);
});

test('the key mirrors a ship under the cursor, and the result is stored', () => {
  const tools = toolsOf();
  const rules = { ...PRESETS.classic, fleet: [HOOK] };
  const placing = new Placing(tools, 'game', rules, { offered: [{ name: 'Hook', cells: ['E5', 'E6', 'D7', 'E7'] }] });
  placing.mirrorAbout('E6');
  expect(cellsNow(new Placing(tools, 'game', rules))).toBe('E5 E6 E7 F7');
});
