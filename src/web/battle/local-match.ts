import { Game } from '../../game/game.js';
import { withMemory, makeRecord, replay } from '../../game/record.js';
import { randomFleet } from '../../game/random-fleet.js';
import { insist } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/ship.js';
import { isLevelName, type LevelName } from '../../machine/level-names.js';
import type { Memory } from '../../machine/memory/format.js';
import { HotSeat, isHotSeat } from '../../play/hot-seat.js';
import { LocalSeat } from '../../play/local-seat.js';
import type { Opponent } from '../../play/opponent.js';
import { background } from '../background.js';
import { go } from '../route.js';
import { freshRandom, freshSeed } from '../seeds.js';
import type { GameSummary } from '../../storage/games.js';
import { loadGame, newGameId, saveGame, type StoredGame } from '../storage/games.js';
import { lessonsDue, loadCarried, loadMemory } from '../storage/memories.js';
import { settings } from '../settings.js';
import { keepStored, type StoredMatch } from './stored-match.js';

/** Long enough to watch one's own shot land. */
const PAUSE = 650;

export interface LocalMatch extends StoredMatch<LocalSeat> {
  readonly level: LevelName;
}

/** Stores a new game, and returns its id. */
function startLocalGame(rules: Rules, level: LevelName, ships: readonly Placement[]): string {
  const game = new Game(rules);
  insist(game.act(0, { type: 'place', ships }));
  const record = makeRecord(game, [{ kind: 'person' }, { kind: 'machine', level, seed: freshSeed() }]);
  const id = newGameId();
  saveGame({ id, record: withMemory(record, memoryOf(level, rules)), you: 0, earlierWins: [0, 0] });
  return id;
}

/** Goes to a new game against the level last chosen. */
export function playMachine(rules: Rules, ships: readonly Placement[] = randomFleet(rules, freshRandom())): void {
  go(`play/${startLocalGame(rules, settings.value.level, ships)}`);
}

/** Stores a new game for two players at this screen, and returns its id. They place their fleets in it. */
export function startTwoPlayerGame(rules: Rules): string {
  const id = newGameId();
  saveGame({ id, record: new HotSeat(new Game(rules)).record, you: null, earlierWins: [0, 0] });
  return id;
}

export function isTwoPlayerGame({ record, you, watched }: Pick<GameSummary, 'record' | 'you' | 'watched'>): boolean {
  return !watched && isHotSeat(record, you);
}

/** The machine that a stored game can go on against, if there is one. */
export function machineOf({ record }: Pick<GameSummary, 'record'>): { level: LevelName; seed: string } | undefined {
  const [player, rival] = record.players;
  if (player.kind !== 'person' || rival.kind !== 'machine' || !isLevelName(rival.level)) return undefined;
  return { level: rival.level, seed: rival.seed };
}

/** Where a stored game opens: in play if it can go on, and else in the review. */
export function pathOf(game: StoredGame | GameSummary): string {
  const goesOn = game.record.winner === null && (machineOf(game) || isTwoPlayerGame(game));
  return goesOn ? `play/${game.id}` : `review/${game.id}`;
}

/** Takes up a stored game, and stores it again after every move. */
export function openLocalMatch(id: string): LocalMatch | undefined {
  const stored = loadGame(id);
  const machine = stored && machineOf(stored);
  if (!stored || !machine) return undefined;
  const { level, seed } = machine;
  const { memory, remembered } = loadCarried(id, stored.record);
  const resumed = [opponent(level, seed, memory, remembered)];
  const opponentFor = (): Opponent =>
    resumed.pop() ?? opponent(level, freshSeed(), memoryOf(level, stored.record.rules));
  const seat = new LocalSeat(insist(replay(stored.record)), opponentFor, stored.earlierWins, stored.record.hints);
  const match = keepStored(
    { ...stored, you: 0 },
    seat,
    (endedId) => level === 'admiral' && lessonsDue.set(endedId, true),
  );
  return Object.assign(match, { level });
}

/** What a level brings to a game that begins now. */
function memoryOf(level: LevelName, rules: Rules): Memory | undefined {
  return level === 'admiral' ? loadMemory(rules)?.memory : undefined;
}

function opponent(level: LevelName, seed: string, memory?: Memory, remembered: unknown = memory): Opponent {
  return {
    participant: { kind: 'machine', level, seed },
    remembered,
    async move(view) {
      const still = view.phase === 'placing' || matchMedia('(prefers-reduced-motion: reduce)').matches;
      const pause = new Promise((done) => setTimeout(done, still ? 0 : PAUSE));
      const [action] = await Promise.all([background.decide(level, seed, view, memory), pause]);
      return action;
    },
  };
}
