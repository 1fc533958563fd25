import { expect, test } from 'vitest';
import { machineSettings } from '../../test/support/local-games.js';
import { parseRecord } from '../game/parse.js';
import { PRESETS } from '../game/rules.js';
import { t } from '../words/terminal.js';
import { wordScore } from '../words/game.js';
import { localRivalIn } from './local-game.js';
import { TwoPlayerGame } from './two-player-game.js';

const RULES = { ...PRESETS.classic, fleet: [{ name: 'Destroyer', size: 2 }] };
const FLEETS = ['A1', 'A3'].map((at) => [{ name: 'Destroyer', at, direction: 'right' }]);
const fire = (seat, cell) => seat.act({ type: 'fire', cells: [cell] });

const { saver } = machineSettings();
const begin = (rules) => new TwoPlayerGame(TwoPlayerGame.begin(rules, saver), saver);

function reopen({ snapshot }) {
  return new TwoPlayerGame({ ...snapshot, record: parseRecord(JSON.stringify(snapshot.record)).value }, saver);
}

async function placeBoth(seat) {
  for (const ships of FLEETS) {
    seat.uncover();
    await seat.act({ type: 'place', ships });
  }
}

async function inBattle(switches = {}) {
  const seat = begin({ ...RULES, ...switches });
  await placeBoth(seat);
  seat.uncover();
  return seat;
}

test('the players place in turn, and each fleet is covered at once', async () => {
  const seat = begin(RULES);
  for (const you of [0, 1]) {
    expect([seat.screen, seat.due]).toEqual(['covered', you]);
    expect((await seat.act({ type: 'place', ships: FLEETS[you] })).ok).toBe(false);
    seat.uncover();
    expect(seat.view.you).toBe(you);
    await seat.act({ type: 'place', ships: FLEETS[you] });
    expect(JSON.stringify(seat.view)).not.toContain('direction');
  }
  expect([seat.screen, seat.due, seat.view.phase]).toEqual(['covered', 0, 'playing']);
});

test('a player sees their result, and the screen changes hands only by way of the cover', async () => {
  const seat = await inBattle();
  expect((await fire(seat, 'Z9')).ok).toBe(false);
  expect(seat.screen).toBe('open');
  await fire(seat, 'A3');
  seat.uncover();
  expect(seat.screen).toBe('fired');
  expect(seat.view).toMatchObject({ you: 0, fleet: FLEETS[0], shots: [{ outcome: 'hit' }] });
  expect((await fire(seat, 'B3')).refusal.code).toBe('not-your-turn');
  seat.cover();
  expect(seat.view.fleet).toBeUndefined();
  seat.uncover();
  expect(seat.view).toMatchObject({ you: 1, fleet: FLEETS[1] });
});

test('no cover comes between the shots of one turn', async () => {
  const seat = await inBattle({ turns: 'again-on-hit' });
  await fire(seat, 'A3');
  expect(seat.screen).toBe('open');
  await fire(seat, 'J9');
  expect(seat.screen).toBe('fired');
});

test('a game that is opened again is covered until it is over', async () => {
  const seat = await inBattle();
  await fire(seat, 'A3');
  expect([reopen(seat).screen, reopen(seat).due]).toEqual(['covered', 1]);
  await seat.act({ type: 'resign' });
  expect(reopen(seat).view).toMatchObject({ you: 0, winner: 1, fleets: FLEETS });
  const rivals = [null, undefined, 0].map((keeper) => localRivalIn({ ...seat.snapshot.record, seat: keeper }));
  expect(rivals).toEqual(['person', 'person', undefined]);
});

test('the holder resigns, and a rematch keeps the score and swaps who starts', async () => {
  const seat = await inBattle();
  expect((await seat.act({ type: 'rematch' })).refusal.code).toBe('not-over');
  await seat.act({ type: 'resign' });
  seat.cover();
  expect([seat.screen, seat.view.winner]).toEqual(['open', 1]);
  await seat.act({ type: 'rematch' });
  expect(seat.view).toMatchObject({ you: null, round: 2, score: [0, 1], first: 1 });
  await placeBoth(seat);
  expect([seat.screen, seat.view.you, seat.view.turn]).toEqual(['open', 1, 1]);
});

test('a rematch shows each player their own last fleet, and the cover none', async () => {
  const seat = await inBattle();
  await seat.act({ type: 'resign' });
  const { fleets } = seat.view;
  await seat.act({ type: 'rematch' });
  for (const ships of fleets) {
    expect(seat.view.lastFleet).toBeUndefined();
    seat.uncover();
    expect(seat.view.lastFleet).toEqual(ships);
    await seat.act({ type: 'place', ships });
  }
});

test('names and the score keep one order, whoever resigns or holds the screen, through a reload and a rematch', async () => {
  const seat = await inBattle();
  expect([seat.rename(0, '  Ann  Lee '), seat.rename(1, 'Bo'), seat.rename(1, 'B\x1bo')]).toEqual([true, true, false]);
  await fire(seat, 'J9');
  seat.cover();
  seat.uncover();
  await seat.act({ type: 'resign' });
  const scoreAt = ({ view }) => wordScore(t, view, view.givenNames);
  expect(scoreAt(seat)).toBe('Score 1–0 (Ann Lee – Bo)');
  expect(reopen(seat).view).toEqual(seat.view);
  await seat.act({ type: 'rematch' });
  await placeBoth(seat);
  expect([seat.view.you, scoreAt(seat)]).toEqual([1, 'Score 1–0 (Ann Lee – Bo)']);
  seat.rename(1, ' ');
  expect(reopen(seat).view.givenNames).toEqual(['Ann Lee', undefined]);
});
