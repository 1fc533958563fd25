import { expect, test, vi } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { fire, machineSettings, snapshotOf } from '../../test/support/local-games.js';
import { Forfeit } from './opponent.js';
import { MachineGame } from './machine-game.js';
import { until } from './seat.js';

const FLEET = fleetOf('Submarine E5');
const started = () => startedGame(rulesWith([1]), [FLEET, FLEET]);

function seatAgainst(move, kind = 'bot', leave) {
  const settings = machineSettings({ thinker: { decide: move }, bot: () => ({ participant: { kind }, move, leave }) });
  return new MachineGame(snapshotOf(started(), { kind }), settings);
}

test.each([
  ['made an illegal move (off-grid Z9)', async () => ({ type: 'fire', cells: ['Z9'] })],
  ['no answer', () => Promise.reject(new Forfeit('no answer'))],
])('a bot forfeits with the reason: %s', async (forfeit, move) => {
  const seat = seatAgainst(move);
  await seat.act({ type: 'fire', cells: ['A1'] });
  await until(seat, ({ phase }) => phase === 'over');
  expect(seat.view).toMatchObject({ winner: 0, ending: 'forfeit', forfeit });
});

test.each([
  ['machine', 'broken', () => Promise.reject(new TypeError('broken'))],
  ['machine', 'off-grid Z9', async () => ({ type: 'fire', cells: ['Z9'] })],
  [
    'machine',
    'at once',
    () => {
      throw new TypeError('at once');
    },
  ],
  ['machine', 'only text', () => Promise.reject('only text')],
  ['bot', 'our own bug', () => Promise.reject(new TypeError('our own bug'))],
])('a fault of our own is a failure, and no win: %s, %s', async (kind, message, move) => {
  const leave = vi.fn();
  const seat = seatAgainst(move, kind, leave);
  const heard = new Promise((resolve) => seat.subscribe(() => seat.failure && resolve(seat.failure)));
  await seat.act({ type: 'fire', cells: ['A1'] });
  expect((await heard).message).toContain(message);
  expect(seat.view).toMatchObject({ phase: 'playing', winner: null, score: [0, 0], forfeit: undefined });
  expect(seat.snapshot.record).toMatchObject({ ending: null, shots: { length: 1 } });
  expect(leave).toHaveBeenCalledTimes(kind === 'bot' ? 1 : 0);
});

test('a rematch swaps the first move, keeps the score, and ignores a late move from the last game', async () => {
  const answers = [];
  const seat = seatAgainst(() => new Promise((resolve) => answers.push(resolve)));
  await seat.act({ type: 'fire', cells: ['A1'] });
  expect((await seat.act({ type: 'rematch' })).refusal.code).toBe('not-over');
  await seat.act({ type: 'resign' });
  await seat.act({ type: 'rematch' });
  answers[0]({ type: 'fire', cells: ['E5'] });
  answers[1]({ type: 'place', ships: FLEET });
  await until(seat, ({ placed }) => placed[1]);
  expect(seat.view).toMatchObject({ round: 2, first: 1, score: [0, 1], shots: [], phase: 'placing' });
});

test('each move is saved, and a rematch under an id and a seed of its own', async () => {
  const settings = machineSettings();
  const seat = new MachineGame(snapshotOf(started()), settings);
  await fire(seat, 'A1');
  await fire(seat, 'E5');
  await seat.act({ type: 'rematch' });
  const [first, , won, next] = settings.saved;
  expect(settings.saved.slice(0, 4).map(({ record }) => record.shots.length)).toEqual([1, 2, 3, 0]);
  expect(won).toMatchObject({ id: first.id, earlierWins: [0, 0], record: { seat: 0, winner: 0 } });
  expect(next).toMatchObject({ earlierWins: [1, 0], record: { players: [{}, { seed: 'seed 2' }] } });
  expect(next.id).not.toBe(first.id);
});

test('the machine answers only after the pause, and not at all once the player has left', async () => {
  let endPause;
  const pause = new Promise((resolve) => (endPause = resolve));
  const settings = machineSettings({ pause: () => pause });
  const [stays, leaves] = [1, 2].map(() => new MachineGame(snapshotOf(started()), settings));
  for (const seat of [leaves, stays]) await seat.act({ type: 'fire', cells: ['A1'] });
  await new Promise(setImmediate);
  expect(stays.view.shots).toHaveLength(1);
  leaves.close();
  endPause();
  await until(stays, ({ shots }) => shots.length === 2);
  expect(leaves.view.shots).toHaveLength(1);
});
