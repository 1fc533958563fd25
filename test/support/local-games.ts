import { makeRecord } from '../../src/game/record.js';
import { Admiral } from '../../src/play/admiral.js';
import { until } from '../../src/play/seat.js';
import { StoredMatches } from '../../src/play/stored-match.js';
import { thinking } from '../../src/play/thinking.js';
import { Games } from '../../src/storage/games.js';
import { MemoryBackend } from '../../src/storage/memory-backend.js';
import { Store } from '../../src/storage/store.js';

let ids = 0;
const newId = () => `game-${++ids}`;

/** What a game against the machine is handed. `saved` lists all that it saves. */
export function machineSettings(more = {}) {
  const saved = [];
  const saver = { newId, save: (snapshot) => saved.push(snapshot) };
  return { saver, saved, thinker: thinking, seedFor: (round) => `seed ${round}`, ...more };
}

export function snapshotOf(game, rival = { kind: 'machine', level: 'random', seed: 'seed 1' }) {
  return { id: newId(), record: makeRecord(game, [{ kind: 'person' }, rival]), earlierWins: [0, 0] };
}

/** A load of the page, without the page. Another on the same back end is a second tab, or a reload. */
export function openTab(backend = new MemoryBackend(), thinker = thinking) {
  const store = new Store(backend);
  const games = new Games(store);
  const admiral = new Admiral(store, thinker);
  const matches = new StoredMatches(games, newId, { admiral, thinker, seedFor: newId });
  return { backend, store, games, admiral, matches };
}

/** Resolves once the player is to fire, or the game is over. */
export const turnComes = (seat) => until(seat, ({ turn, phase }) => turn === 0 || phase === 'over');

/** Fires, and waits for the answer. */
export async function fire(seat, ...cells) {
  await turnComes(seat);
  await seat.act({ type: 'fire', cells });
  await turnComes(seat);
}
