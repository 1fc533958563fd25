import { randomFleet } from '../../game/random-fleet.js';
import type { Rules } from '../../game/rules.js';
import { isOver } from '../../game/score.js';
import type { Placement } from '../../game/berths.js';
import { Admiral } from '../../play/admiral.js';
import { StoredMatches, storedRivalIn } from '../../play/stored-match.js';
import { type GameSummary, seatId } from '../../storage/games.js';
import { background } from '../background.js';
import { go } from '../route.js';
import { freshRandom, freshSeed } from '../seeds.js';
import { settings } from '../settings.js';
import { games, store } from '../store.js';

/** In milliseconds: long enough to watch one's own shot land. */
const PAUSE = 650;

export const admiral = new Admiral(store, background);

export const matches = new StoredMatches(games, () => freshSeed().slice(0, 10), {
  admiral,
  thinker: background,
  seedFor: freshSeed,
  pause: () =>
    new Promise((done) => setTimeout(done, matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : PAUSE)),
});

/** Goes to a new game against the level last chosen. */
export async function playMachine(
  rules: Rules,
  ships: readonly Placement[] = randomFleet(rules, freshRandom()),
): Promise<void> {
  go(`play/${await matches.beginAgainstMachine(rules, settings.value.level, ships)}`);
}

/** Goes to a new game for two players at this screen. Returns the id of the first player's layout. */
export function playTwoPlayers(rules: Rules): string {
  const id = matches.beginForTwo(rules);
  go(`play/${id}`);
  return seatId(id, 0);
}

/** Where a stored game opens: in play if it can go on, and else in the review. */
export function pathOf(game: Pick<GameSummary, 'id' | 'record' | 'you' | 'watched'>): string {
  return !isOver(game.record) && storedRivalIn(game) ? `play/${game.id}` : `review/${game.id}`;
}
