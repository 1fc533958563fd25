import { Game } from '../../game/game.js';
import { makeRecord, replay } from '../../game/record.js';
import { insist } from '../../game/result.js';
import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/ship.js';
import { isLevelName, type LevelName } from '../../machine/level-names.js';
import { LocalSeat } from '../../match/local-seat.js';
import type { Opponent } from '../../match/opponent.js';
import { background } from '../background.js';
import { rename } from '../route.js';
import { freshSeed } from '../seeds.js';
import { loadGame, newGameId, type PastGame, saveGame } from '../storage/games.js';

/** Long enough to watch one's own shot land. */
const PAUSE = 650;

export interface LocalMatch {
  readonly seat: LocalSeat;
  readonly level: LevelName;
  /** Where the present game is stored. */
  id: string;
}

/** Stores a new game, and returns its id. */
export function startLocalGame(rules: Rules, level: LevelName, ships: readonly Placement[]): string {
  const game = new Game(rules);
  insist(game.act(0, { type: 'place', ships }));
  const record = makeRecord(game, [{ kind: 'person' }, { kind: 'machine', level, seed: freshSeed() }]);
  return saveGame(newGameId(), { record, you: 0, earlierWins: [0, 0] });
}

/** The machine that a stored game can go on against, if there is one. */
export function machineOf({
  record: { players },
}: Pick<PastGame, 'record'>): { level: LevelName; seed: string } | undefined {
  const [player, rival] = players;
  return player.kind === 'person' && rival.kind === 'machine' && isLevelName(rival.level)
    ? { level: rival.level, seed: rival.seed }
    : undefined;
}

/** Takes up a stored game, and stores it again after every move. */
export function openLocalMatch(id: string): LocalMatch | undefined {
  const stored = loadGame(id);
  const machine = stored && machineOf(stored);
  if (!stored || !machine) return undefined;
  const seeds = [machine.seed];
  const seat = new LocalSeat(
    insist(replay(stored.record)),
    () => opponent(machine.level, seeds.pop() ?? freshSeed()),
    stored.earlierWins,
  );
  const match = { seat, level: machine.level, id };
  let { earlierWins } = stored;
  let { round } = seat.view;
  seat.subscribe(() => {
    if (seat.view.round !== round) {
      ({ round, score: earlierWins } = seat.view);
      match.id = newGameId();
      rename(`play/${match.id}`);
    }
    saveGame(match.id, { record: seat.record, you: 0, earlierWins });
  });
  return match;
}

function opponent(level: LevelName, seed: string): Opponent {
  return {
    participant: { kind: 'machine', level, seed },
    async move(view) {
      const still = view.phase === 'placing' || matchMedia('(prefers-reduced-motion: reduce)').matches;
      const [action] = await Promise.all([
        background.decide(level, seed, view),
        new Promise((done) => setTimeout(done, still ? 0 : PAUSE)),
      ]);
      return action;
    },
  };
}
