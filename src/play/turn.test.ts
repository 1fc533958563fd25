import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { machineSettings, snapshotOf, turnComes } from '../../test/support/local-games.js';
import { MachineGame } from './machine-game.js';
import { thinking } from './thinking.js';
import { Turn } from './turn.js';
import { TwoPlayerGame } from './two-player-game.js';

const FLEET = fleetOf('Destroyer I1', 'Destroyer I3', 'Destroyer I5');
const started = (turns) => startedGame(rulesWith([2, 2, 2], { turns }), [FLEET, FLEET]);

function atSea(turns = 'salvo', thinker = thinking) {
  const seat = new MachineGame(snapshotOf(started(turns)), machineSettings());
  const aim = signal();
  return { seat, aim, turn: new Turn(seat, thinker, aim) };
}

test('cells are chosen and taken back, and a fired volley leaves nothing called', async () => {
  const { seat, turn, aim } = atSea();
  for (const cell of ['A1', 'B2', 'A1', 'C3', 'D4']) turn.toggle(cell);
  expect([turn.called, turn.full, seat.view.shots]).toEqual([['B2', 'C3', 'D4'], true, []]);
  expect(turn.undo()).toBe(true);
  expect(turn.call('e5').ready).toBe(true);
  await turn.fire();
  await turnComes(seat);
  expect(seat.view.shots.slice(0, 3).map(({ cell }) => cell)).toEqual(['B2', 'C3', 'E5']);
  expect([turn.called, aim.value, turn.undo()]).toEqual([[], undefined, false]);
});

test('a stored volley outlasts a reload, but not the turn that it was called for', async () => {
  const { seat, turn, aim } = atSea();
  turn.call('A1 B2');
  expect(new Turn(seat, thinking, aim).called).toEqual(['A1', 'B2']);
  await seat.act({ type: 'fire', cells: ['C1', 'C2', 'C3'] });
  await turnComes(seat);
  expect(turn.called).toEqual([]);
});

test('a volley with a cell too many holds fire, and the hint passes over what is called', async () => {
  const { seat, turn } = atSea();
  await turn.askHint();
  const { cell: best } = turn.hint;
  expect(turn.call(`${best} A1 A10 J10`).ready).toBe(false);
  expect([turn.refusal.code, seat.view.shots]).toEqual(['too-many-cells', []]);
  await turn.askHint();
  expect(turn.refusal).toBeUndefined();
  expect(turn.hint.cell).not.toBe(best);
  expect(turn.overlays).toMatchObject({
    called: [best, 'A1', 'A10'],
    advised: [turn.hint.cell],
    chances: { length: 100 },
  });
});

test('a hint that is shown follows the volley, and counts once', async () => {
  const { seat, turn } = atSea();
  await turn.askHint();
  const first = turn.hint.cell;
  const beside = first.replace(/\d+/, (row) => Number(row) + 1);
  turn.toggle(beside);
  await expect.poll(() => turn.hint).toBeDefined();
  expect(turn.hint).toEqual((await thinking.adviceFor(seat.view, [beside])).hints[0]);
  expect(turn.hint.cell).not.toBe(first);
  expect(seat.snapshot.record.hints).toBe(1);
});

test('a refusal costs no turn, and is shown until the game moves on', async () => {
  const { seat, turn } = atSea('alternate');
  turn.call('A1');
  await turn.fire();
  await turnComes(seat);
  expect(turn.call('A1').ready).toBe(false);
  expect([turn.refusal, seat.view.shots.length]).toEqual([{ code: 'already-shot', cell: 'A1' }, 2]);
  await seat.act({ type: 'fire', cells: ['A2'] });
  expect(turn.refusal).toBeUndefined();
});

test('a hint asked for while the machine aims is for the next turn, and goes with that turn', async () => {
  const { seat, turn } = atSea('alternate');
  void seat.act({ type: 'fire', cells: ['I1'] });
  await turn.askHint();
  expect(['H1', 'J1', 'I2']).toContain(turn.hint.cell);
  await seat.act({ type: 'fire', cells: ['A1'] });
  expect([turn.hinted, seat.snapshot.record.hints]).toEqual([false, 1]);
});

test('a hint that comes after its turn, or finds the board too crowded, is not counted', async () => {
  const late = atSea('alternate', {
    adviceFor: (view) => late.seat.act({ type: 'fire', cells: ['A1'] }).then(() => thinking.adviceFor(view)),
  });
  const crowded = atSea('alternate', { adviceFor: () => undefined });
  for (const { seat, turn } of [late, crowded]) {
    await turn.askHint();
    expect([turn.hinted, seat.snapshot.record.hints]).toEqual([false, 0]);
  }
  expect(crowded.turn.refusal.code).toBe('too-crowded');
});

test('there is no hint against a person at the same screen', async () => {
  const seat = new TwoPlayerGame(snapshotOf(started('alternate'), { kind: 'person' }), machineSettings().saver);
  seat.uncover();
  const turn = new Turn(seat, thinking);
  await turn.askHint();
  expect([turn.allowsHints, turn.hinted]).toEqual([false, false]);
});

test('nothing more is called while a volley is on its way to the server', () => {
  const seat = { view: started('alternate').view(0), table: { pending: [{ type: 'fire', cells: ['A1'] }] } };
  const turn = new Turn(seat, thinking);
  expect([turn.call('B2').ready, turn.overlays.called]).toEqual([false, ['A1']]);
});
