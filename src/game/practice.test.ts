import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startedGame } from '../../test/support/games.js';
import { anyHouseRules } from '../../test/support/house-rules.js';
import { berthOf } from './berths.js';
import { Grid } from './grid.js';
import { Practice } from './practice.js';
import { randomFleet } from './random-fleet.js';
import { Random } from './random.js';
import { insist } from './result.js';
import { isSalvo, turnsOf } from './turns.js';

const own = (entries) => entries?.filter(({ by }) => by === 0);
const firing = ({ turn, volley, left, shots, reports }) => [turn, volley, left, own(shots), own(reports)];

test('under any rules it is seat 0 of a game, for as long as that seat loses no ship', () => {
  let finished = 0;
  const property = fc.property(anyHouseRules(), fc.nat(), (rules, seed) => {
    const random = new Random(seed);
    const { cells } = Grid.of(rules);
    const fleet = randomFleet(rules, random);
    const [practice, game] = [new Practice(rules, fleet), startedGame(rules, [fleet, fleet])];
    const ships = fleet.flatMap((ship) => berthOf(rules, ship).cells);
    const replies = [...cells.filter((cell) => !ships.includes(cell)), ...ships];
    // A few cells at a time are mixed in among the ships', so that most games end before the replies strike.
    const aims = [...new Set([...random.shuffled([...ships, ...random.shuffled(cells).slice(0, 12)]), ...cells])];

    while (practice.phase !== 'over') {
      while (game.view(null).turn === 1) {
        insist(game.act(1, { type: 'fire', cells: replies.splice(0, game.view(null).volley) }));
      }
      const before = game.view(0);
      if (before.shots.some(({ by, cell }) => by === 1 && ships.includes(cell))) return;
      const shown = practice.view();
      expect(firing(shown)).toEqual(firing(before));
      expect(Object.keys(shown)).toEqual(Object.keys(before).filter((field) => field !== 'fleet'));

      const call = aims.splice(0, before.volley);
      const stray = random.pick(['Z26', shown.shots[0]?.cell ?? 'A0']);
      const wrong = random.pick([[], [...call, 'A1'], call.with(-1, stray), [call[0], ...call.slice(0, -1), stray]]);
      expect(practice.fire(wrong)).toEqual(game.act(0, { type: 'fire', cells: wrong }));
      expect(practice.view()).toEqual(shown);

      insist(game.act(0, { type: 'fire', cells: call }));
      const { shots, reports } = game.view(0);
      expect(practice.fire(call).value).toEqual({ shots: shots.slice(before.shots.length), report: reports?.at(-1) });
    }
    finished++;
    const end = game.view(0);
    expect(end.winner === 0 || (rules.equalTurns && end.turn === 1)).toBe(true);
    expect(practice.view()).toMatchObject({ turn: null, volley: 0, winner: 0, ending: 'sunk', fleets: [[], fleet] });
    expect(practice.turns).toBe(own(isSalvo(rules) ? turnsOf(end) : end.shots).length);
    expect(practice.fire(['A1']).refusal).toEqual({ code: 'game-over' });
  });
  fc.assert(property, { seed: 25, numRuns: 100 });
  expect(finished).toBeGreaterThan(75);
});
