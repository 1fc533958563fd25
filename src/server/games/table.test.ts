import { expect, test } from 'vitest';
import { FLEET } from '../../../test/support/client.js';
import { fleetOf, rulesWith } from '../../../test/support/games.js';
import { PRESETS } from '../../game/rules.js';
import { applyChange, changeBetween } from '../../protocol/changes.js';
import { Table } from './table.js';

const act = (seat, action, at) => ({ type: 'act', seat, key: String(at), action, at });
const ships = fleetOf('Submarine E5');
const OPENING = {
  type: 'open',
  rules: rulesWith([1]),
  first: 1,
  clock: 30,
  grace: 60_000,
  strangers: false,
  salt: 's',
  tokens: ['a'],
  earlierWins: [2, 0],
  at: 0,
};
const START = [
  { type: 'join', token: 'b', at: 1000 },
  act(0, { type: 'place', ships }, 2000),
  act(1, { type: 'place', ships }, 3000),
];

function tableAfter(events, opening = {}) {
  const table = new Table({ ...OPENING, ...opening });
  for (const event of events) expect(table.apply(event).ok).toBe(true);
  return table;
}

test('the clock allows longer for placing, then starts afresh with each move', () => {
  expect([
    tableAfter([]).deadline,
    tableAfter(START.slice(0, 2)).deadline,
    tableAfter(START.slice(0, 2)).late(91_000).seat,
  ]).toEqual([null, 91_000, 1]);
  const table = tableAfter([
    ...START,
    act(1, { type: 'fire', cells: ['A1'] }, 9000),
    act(0, { type: 'chat', text: 'hm' }, 20_000),
  ]);
  expect([table.late(38_999), table.late(39_000).seat]).toEqual([undefined, 0]);
});

test('a win can be claimed only when the last connection has been gone for the grace period', () => {
  const presence = (type, node, at) => ({ type, seat: 1, node, at });
  const events = [
    ...START,
    presence('arrive', 'x', 4000),
    presence('arrive', 'y', 4000),
    presence('leave', 'x', 5000),
    presence('leave', 'y', 6000),
  ];
  const claim = (table, now) => table.permits(act(0, { type: 'claim' }, now), now).ok;
  expect([
    claim(tableAfter(events.slice(0, -1)), 99_000),
    claim(tableAfter(events), 65_999),
    claim(tableAfter(events), 66_000),
  ]).toEqual([false, false, true]);
});

test('whoever has sunk the fleet may leave before the last reply, which stays on the clock', () => {
  const table = tableAfter(
    [
      ...START,
      { type: 'arrive', seat: 1, node: 'x', at: 4000 },
      act(1, { type: 'fire', cells: ['E5'] }, 5000),
      { type: 'leave', seat: 1, node: 'x', at: 6000 },
    ],
    { rules: rulesWith([1], { equalTurns: true }) },
  );
  expect(table.permits(act(0, { type: 'claim' }, 99_000), 99_000).refusal.code).toBe('cannot-claim');
  expect(table.late(35_000)).toEqual({ seat: 0, absent: false });
});

test('the grace of a host who left while waiting starts at the joining', () => {
  const table = tableAfter([
    { type: 'arrive', seat: 0, node: 'x', at: 0 },
    { type: 'leave', seat: 0, node: 'x', at: 1000 },
    { type: 'join', token: 'b', at: 100_000 },
  ]);
  const claim = (now) => table.permits(act(1, { type: 'claim' }, now), now).ok;
  expect([claim(100_000), claim(159_999), claim(160_000)]).toEqual([false, false, true]);
});

test('strangers have only the phrases, and chat runs out', () => {
  const table = tableAfter(START, { strangers: true });
  expect(table.permits(act(0, { type: 'chat', text: 'hi' }, 0), 0).refusal.code).toBe('phrases-only');
  const hello = act(0, { type: 'chat', phrase: 'hello' }, 0);
  expect(tableAfter([...START, ...Array(100).fill(hello)]).permits(hello, 0).refusal.code).toBe('chat-full');
});

test.each([0, 1, null])('the changes add up to the view of seat %s', (seat) => {
  const table = tableAfter([]);
  let view = table.view(seat, 0);
  for (const event of [
    ...START,
    act(0, { type: 'chat', text: 'hi' }, 3500),
    act(1, { type: 'fire', cells: ['E5'] }, 4000),
    act(0, { type: 'rematch' }, 5000),
  ]) {
    const before = table.view(seat, 0);
    table.apply(event);
    view = applyChange(view, changeBetween(before, table.view(seat, 0)) ?? {});
    expect(view).toEqual(table.view(seat, 0));
  }
  expect(view.score).toEqual([2, 1]);
});

const arrive = (seat, at) => ({ type: 'arrive', seat, node: 'x', at });
const leave = (seat, at) => ({ type: 'leave', seat, node: 'x', at });
/** Seat 1 is to fire by 33 s. */
const CONNECTED = [...START, arrive(0, 3000), arrive(1, 3000)];

test('a present player’s clock stands still while the other is away, and goes on from there', () => {
  const table = tableAfter([...CONNECTED, leave(0, 13_000)]);
  expect(table.view(1, 0)).toMatchObject({ deadline: null, clockStopped: 20_000 });
  expect(table.late(999_000)).toBeUndefined();
  table.apply(arrive(0, 50_000));
  expect(table.view(1, 0)).toMatchObject({ deadline: 70_000, clockStopped: null });
});

test.each([
  ['the mover alone', [leave(1, 5000)], 33_000, { seat: 1, absent: false }],
  ['the mover first', [leave(1, 5000), leave(0, 6000)], 33_000, { seat: 1, absent: false }],
  ['the mover second', [leave(0, 5000), leave(1, 6000)], 65_000, { seat: 0, absent: true }],
])('whoever left first forfeits: %s', (_, departures, at, forfeit) => {
  const table = tableAfter([...CONNECTED, ...departures]);
  expect([table.late(at - 1), table.late(at)]).toEqual([undefined, forfeit]);
});

test('if neither has placed, the one who is away runs out of time', () => {
  expect(tableAfter([START[0], arrive(0, 1000), leave(0, 2000)]).late(91_000).seat).toBe(0);
});

test('a seat that had a socket is away in the rematch until it connects', () => {
  const next = new Table(tableAfter([...START, arrive(0, 3000)]).rematchOpening(9000));
  expect(next.view(1, 0).away).toEqual([69_000, null]);
  next.apply(arrive(0, 9500));
  expect(next.view(1, 0).away).toEqual([null, null]);
});

test('a game says why it does not count', () => {
  const rated = { rules: PRESETS.classic, strangers: true, players: ['ada', null] };
  const join = { ...START[0], player: 'bo' };
  const placed = [join, ...[0, 1].map((seat) => act(seat, { type: 'place', ships: FLEET }, 2000))];
  const resign = act(0, { type: 'resign' }, 5000);
  expect([
    tableAfter([], rated).unrated,
    tableAfter([], { ...rated, strangers: false }).unrated,
    tableAfter([], { ...rated, rules: OPENING.rules }).unrated,
    tableAfter([START[0]], rated).unrated,
    tableAfter([join, resign], rated).unrated,
    tableAfter([...placed, act(1, { type: 'fire', cells: ['A1'] }, 4000), resign], rated).unrated,
  ]).toEqual([null, 'friendly', 'custom-rules', 'unnamed', 'no-shot', null]);
});
