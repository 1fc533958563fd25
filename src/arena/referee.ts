import type { Cell } from '../game/cell.js';
import { Game } from '../game/game.js';
import { OceanGrid } from '../game/ocean-grid.js';
import type { Refusal } from '../game/refusal.js';
import { insist, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/ship.js';
import { type SeatNumber, shotsBy } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { isYourMove, type Pair } from '../game/view.js';
import { type Contestant, Forfeit } from './contestant.js';

/** How one contestant did in one game. */
export interface Showing {
  shots: number;
  won: boolean;
  forfeit?: string;
  /** The time of each turn, in milliseconds. */
  readonly times: number[];
}

/** A shooting-only game. In a salvo the shooter has lost no ship, so every volley is full. */
export async function shootAt(
  rules: Rules,
  fleet: readonly Placement[],
  shooter: Contestant,
  seed: number,
): Promise<{ showing: Showing; volleys: (readonly Cell[])[] }> {
  const ocean = insist(OceanGrid.withFleet(rules, fleet));
  const targeting = new TargetingGrid(rules);
  const showing: Showing = { shots: 0, won: false, times: [] };
  const volleys: (readonly Cell[])[] = [];
  shooter.start(rules, seed);
  await unlessForfeit(showing, async () => {
    while (ocean.shipsAfloat > 0) {
      const count = rules.turns === 'salvo' ? Math.min(rules.fleet.length, targeting.openCells.length) : 1;
      const volley = await timed(showing, () => shooter.shoot(count));
      if (volley.length !== count) throw Forfeit.forRefusal({ code: 'wrong-count' });
      obey(targeting.checkAim(volley));
      volleys.push(volley);
      for (const cell of volley) {
        if (ocean.shipsAfloat === 0) break;
        const answer = ocean.receive(cell);
        targeting.record(answer);
        shooter.result(answer);
      }
    }
  });
  // A forfeit counts as the worst possible game, so that it can't improve a mean.
  showing.shots = showing.forfeit ? targeting.grid.cells.length : targeting.answers.length;
  showing.won = !showing.forfeit;
  dismiss(shooter, showing, showing.forfeit);
  return { showing, volleys };
}

/** A whole game, in which each side places its own fleet. */
export async function duel(
  rules: Rules,
  sides: Pair<Contestant>,
  seeds: Pair<number>,
  first: SeatNumber,
): Promise<{ showings: Showing[]; game: Game }> {
  const game = new Game(rules, first);
  const showings = sides.map((): Showing => ({ shots: 0, won: false, times: [] }));
  sides.forEach((side, seat) => side.start(rules, seeds[seat]));
  while (game.phase !== 'over') {
    const seat = isYourMove(game.view(0)) ? 0 : 1;
    const { phase, volley, shots } = game.view(seat);
    await unlessForfeit(showings[seat], async () => {
      if (phase === 'placing') return obey(game.act(seat, { type: 'place', ships: await sides[seat].place() }));
      obey(game.act(seat, { type: 'fire', cells: await timed(showings[seat], () => sides[seat].shoot(volley)) }));
      for (const shot of game.view(seat).shots.slice(shots.length)) sides[seat].result(shot);
    });
    if (showings[seat].forfeit) game.act(seat, { type: 'forfeit' });
  }
  const { winner, shots } = game.view(null);
  for (const seat of [0, 1] as const) {
    Object.assign(showings[seat], { shots: shotsBy(seat, shots).length, won: winner === seat });
    dismiss(sides[seat], showings[seat], showings[0].forfeit ?? showings[1].forfeit);
  }
  return { showings, game };
}

function obey(result: Result<void, Refusal>): void {
  if (!result.ok) throw Forfeit.forRefusal(result.refusal);
}

async function unlessForfeit(showing: Showing, play: () => Promise<void>): Promise<void> {
  try {
    await play();
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    showing.forfeit = error.message;
  }
}

async function timed<Value>(showing: Showing, move: () => Promise<Value>): Promise<Value> {
  const began = performance.now();
  const value = await move();
  showing.times.push(performance.now() - began);
  return value;
}

function dismiss(contestant: Contestant, { won, forfeit }: Showing, reason: string | undefined): void {
  contestant.end({ won, reason });
  if (forfeit) contestant.close();
}
