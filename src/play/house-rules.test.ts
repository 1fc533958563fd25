import { expect, test } from 'vitest';
import { lastReplyIn } from '../game/view.js';
import { fleetOf, rulesWith, startedGame } from '../../test/support/games.js';
import { machineSettings, snapshotOf, turnComes } from '../../test/support/local-games.js';
import { words as en } from '../words/en.js';
import { lettered, scoreOf, wordEnding, wordRefusal, wordReport, wordStatus } from '../words/game.js';
import { MachineGame } from './machine-game.js';
import { watersOf } from './picture.js';
import { reportOn, reportsIn } from './reports.js';
import { statusOf } from './status.js';
import { tallyOf } from './tally.js';
import { TwoPlayerGame } from './two-player-game.js';
import { callLine } from './volley.js';

const FLEET = fleetOf('Cruiser A1', 'Destroyer A3');
const TOTALS = { turns: 'salvo', volley: 2, answers: 'total', reveal: 'sunk' };

/** Both sides have the same fleet, unless the second is given. */
function played(switches, calls, enemy = FLEET) {
  const game = startedGame(rulesWith([3, 2], { width: 8, height: 6, ...switches }), [FLEET, enemy]);
  for (const call of calls)
    expect(game.act(game.view(null).turn, { type: 'fire', cells: call.split(' ') }).ok).toBe(true);
  return game;
}

function atOneScreen(game) {
  const seat = new TwoPlayerGame(snapshotOf(game, { kind: 'person' }), machineSettings().saver);
  seat.uncover();
  return seat;
}

const shown = ({ squares }, cells) =>
  cells.split(' ').map((name) => {
    const { mark, volley = '' } = squares.find(({ cell }) => cell === name);
    return mark + volley;
  });

test('with totals a shooter sees numbers and what is proven, and the owner sees the truth', () => {
  const game = played(TOTALS, ['A1 F5', 'H1 H2', 'H5 H6', 'H3 H4', 'A3 B3']);
  const cells = 'A1 F5 H5 A3 D4';
  expect(shown(watersOf(game.view(0), 0), cells)).toEqual(['unknown1', 'unknown1', 'miss2', 'sunk3', 'empty']);
  expect(shown(watersOf(game.view(1), 0), cells)).toEqual(['hit1', 'miss1', 'miss2', 'sunk3', 'unshot']);
  expect(tallyOf(game.view(0), 0)).toEqual({ shots: 6, hits: 3, accuracy: 0.5 });
  expect(reportsIn(game.view(0)).map(({ number }) => number)).toEqual([1, 1, 2, 2, 3]);
  expect(wordReport(en, reportOn(game.view(0), 0, 'B3'))).toBe('A3 B3: 2 hits, sunk Destroyer');
});

test('two fleets that give the same totals give the same picture', () => {
  const pictures = [FLEET, fleetOf('Cruiser D5', 'Destroyer A3')].map((enemy) =>
    watersOf(played(TOTALS, ['A1 F5'], enemy).view(0), 0),
  );
  expect(pictures[0].squares).toEqual(pictures[1].squares);
});

test('a silent sinking shows to the owner, and to the shooter only once it is proven', () => {
  const calls = ['A3', 'H1', 'B3', 'H2'];
  const game = played({ reveal: 'never' }, calls);
  expect([0, 1].map((you) => shown(watersOf(game.view(you), 0), 'B3')[0])).toEqual(['hit', 'sunk']);
});

test('with answers between shots, the screen is passed only when the turn ends', async () => {
  const seat = atOneScreen(played({ turns: 'salvo', answers: 'between' }, []));
  const headline = () => wordStatus(en, statusOf(seat.view), []);
  expect(headline()).toBe('Your turn: 2 shots left');
  expect(callLine(seat.view, [], 'A1 B1').refusals).toMatchObject([{ code: 'not-one-cell' }]);
  await seat.act({ type: 'fire', cells: ['H1'] });
  expect([seat.screen, headline()]).toEqual(['open', 'Your turn: 1 shot left']);
  await seat.act({ type: 'fire', cells: ['H2'] });
  expect(seat.screen).toBe('fired');
});

test('the machine fires its whole turn, one answered shot at a time', async () => {
  const game = played({ turns: 'salvo', answers: 'between', volley: 3 }, ['H1', 'H2', 'H3']);
  const seat = new MachineGame(snapshotOf(game), machineSettings());
  await turnComes(seat);
  expect([seat.view.shots.length, seat.view.left]).toEqual([6, 3]);
});

test.each([{}, { reveal: 'never' }, { answers: 'total' }])('a last reply can draw, under %o', async (switches) => {
  const everything = 'A1 B1 C1 A3 B3';
  const rules = { turns: 'salvo', volley: 5, equalTurns: true, ...switches };
  expect(lastReplyIn(played(rules, ['A1 B1 C1 A3 H1']).view(1))).toBeUndefined();
  const seat = atOneScreen(played(rules, [everything]));
  expect(lastReplyIn(seat.view)).toBe(1);
  await seat.act({ type: 'fire', cells: everything.split(' ') });
  expect([statusOf(seat.view).code, scoreOf(seat.view)]).toEqual(['drawn', '½–½']);
  expect(wordEnding(en, seat.view, [])).toBe(en.bothSunk);
  await seat.act({ type: 'rematch' });
  expect(seat.view).toMatchObject({ round: 2, first: 1, score: [0.5, 0.5] });
});

test('with lettered rows, cells are typed and refused by their labels', () => {
  const view = played({ turns: 'salvo' }, []).view(0);
  const { called, refusals } = callLine(view, [], 'B8 G1 A27 A0', true);
  expect(called).toEqual(['H2']);
  const said = refusals.map((refusal) => wordRefusal(lettered(en, true), refusal));
  expect(said).toEqual(['G1', 'A27', 'A0'].map((label) => `${label} is off the grid.`));
});
