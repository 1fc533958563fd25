import { expect, test } from 'vitest';
import { fleetOf, rulesWith } from '../../test/support/games.js';
import { fire, openTab, turnComes } from '../../test/support/local-games.js';
import { storedRivalIn } from './stored-match.js';
import { thinking } from './thinking.js';
import { Turn } from './turn.js';

const RULES = rulesWith([4, 3]);
const FLEET = fleetOf('Battleship A1', 'Cruiser A3');

async function begun() {
  const tab = openTab();
  const id = await tab.matches.beginAgainstMachine(RULES, 'random', FLEET);
  const match = await tab.matches.open(id);
  await turnComes(match.game.value);
  return { ...tab, id, match, game: match.game.value };
}

async function reload({ store, backend }, id) {
  await store.settled();
  const tab = openTab(backend);
  await tab.games.open();
  return { ...tab, match: await tab.matches.open(id) };
}

test('a reload leaves the same game at the same move', async () => {
  const tab = await begun();
  await fire(tab.game, 'J10');
  const { match, games } = await reload(tab, tab.id);
  expect(match.game.value.view).toEqual(tab.game.view);
  expect(games.unfinished()).toMatchObject([{ you: 0, record: { shots: { length: 2 } } }]);
});

test('a hint counts once for its turn, however often the game is opened', async () => {
  const tab = await begun();
  await new Turn(tab.game, thinking).askHint();
  tab.match.close();
  const game = (await reload(tab, tab.id)).match.game.value;
  await new Turn(game, thinking).askHint();
  expect(game.snapshot.record.hints).toBe(1);
  await fire(game, 'J10');
  await new Turn(game, thinking).askHint();
  expect(game.snapshot.record.hints).toBe(2);
});

test('a rematch that is left before a ship is touched is listed, with its score', async () => {
  const tab = await begun();
  await tab.game.act({ type: 'resign' });
  await tab.game.act({ type: 'rematch' });
  tab.match.close();
  const { games, match } = await reload(tab, tab.game.id);
  expect(games.summaries()).toHaveLength(2);
  expect(games.unfinished()).toMatchObject([{ id: tab.game.id, earlierWins: [0, 1] }]);
  expect(match.game.value.view).toMatchObject({ round: 2, first: 1, score: [0, 1], phase: 'placing' });
});

test('a second tab follows the moves of the first, goes on from them, and loses a deleted game', async () => {
  const tab = await begun();
  const other = await reload(tab, tab.id);
  await fire(tab.game, 'J10');
  await expect.poll(() => other.match.game.value.view.shots).toEqual(tab.game.view.shots);
  await fire(other.match.game.value, 'J9');
  await expect.poll(() => tab.match.game.value.view.shots.length).toBe(4);
  await tab.games.remove(tab.id);
  await expect.poll(() => other.match.game.value).toBeUndefined();
});

test('two players’ game is nobody’s own, and a change in one tab covers it in the other', async () => {
  const tab = openTab();
  const id = tab.matches.beginForTwo(RULES);
  const game = (await tab.matches.open(id)).game.value;
  const other = await reload(tab, id);
  other.match.game.value.uncover();
  game.rename(0, 'Ann');
  await expect.poll(() => other.match.game.value.view).toMatchObject({ you: null, givenNames: ['Ann', undefined] });
  expect(tab.games.get(id).you).toBeNull();
});

test.each([
  [{ kind: 'machine', level: 'hunter' }, 0, false, 'hunter'],
  [{ kind: 'machine', level: 'of a newer version' }, 0, false, undefined],
  [{ kind: 'bot' }, 0, false, undefined],
  [{ kind: 'person' }, null, false, 'person'],
  [{ kind: 'person' }, 1, false, undefined],
  [{ kind: 'person' }, null, true, undefined],
])('a game against %j, kept by %s (watched: %s), goes on against %s', (rival, you, watched, expected) => {
  expect(storedRivalIn({ record: { players: [{ kind: 'person' }, rival] }, you, watched })).toBe(expected);
});
