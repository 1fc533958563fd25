import type { Cell } from '../game/cell.js';
import { Game } from '../game/game.js';
import { Grid } from '../game/grid.js';
import { Practice } from '../game/practice.js';
import type { Participant } from '../game/record.js';
import { insist } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { berthOf, type Placement } from '../game/berths.js';
import { type SeatNumber, SEATS, shotsBy } from '../game/shot.js';
import { TargetingGrid } from '../game/targeting-grid.js';
import { turnsOf, volleySize } from '../game/turns.js';
import { isYourMove, type Pair } from '../game/view.js';
import { resultsOf } from '../play/contestant.js';
import { type Fault, forfeits, requireLegal } from '../play/opponent.js';
import { type Program, ProgramOpponent } from '../play/program-opponent.js';

/** How one contestant did in one game. */
export interface Scorecard {
  shots: number;
  turns: number;
  won: boolean;
  drawn?: boolean;
  forfeit?: string;
  fault?: Fault;
  /** The time of each move, in milliseconds. */
  readonly times: number[];
}

/** A shooting-only game. In a salvo the shooter has lost no ship, so every volley is full. */
export async function shootAt(
  rules: Rules,
  fleet: readonly Placement[],
  { contestant: shooter, participant, seed, opponent }: Program,
): Promise<{ scorecard: Scorecard; volleys: readonly (readonly Cell[])[] }> {
  const practice = new Practice(rules, fleet);
  const { targeting } = practice;
  const scorecard: Scorecard = { shots: 0, turns: 0, won: false, times: [] };

  shooter.start(rules, seed, opponent);
  await unlessForfeit(participant, scorecard, async () => {
    while (practice.phase !== 'over') {
      const known = targeting.heard.length;
      requireLegal(practice.fire(await timed(scorecard, () => shooter.shoot(practice.volley))));
      for (const result of targeting.heard.slice(known).flatMap(resultsOf)) shooter.result(result);
    }
  });
  scorecard.turns = practice.turns;
  // A forfeit counts as the worst possible game, so that it can't improve a mean.
  scorecard.shots = scorecard.forfeit ? targeting.grid.cells.length : targeting.answers.length;
  if (scorecard.forfeit) scorecard.turns = Math.ceil(scorecard.shots / volleySize(new TargetingGrid(rules)));
  scorecard.won = !scorecard.forfeit;
  shooter.end({ won: scorecard.won, reason: scorecard.forfeit, fleet });
  if (scorecard.forfeit) shooter.close();
  return { scorecard, volleys: practice.calls };
}

/** A whole game, in which each side places its own fleet. If neither can, both forfeit, and the game has no ending. */
export async function duel(
  rules: Rules,
  programs: Pair<Program>,
  first: SeatNumber,
): Promise<{ scorecards: Scorecard[]; game: Game }> {
  const game = new Game(rules, first);
  const sides = programs.map((program) => new ProgramOpponent(program));
  const scorecards = sides.map((): Scorecard => ({ shots: 0, turns: 0, won: false, times: [] }));
  for (const seat of SEATS) sides[seat].catchUp(game.view(seat));

  async function move(seat: SeatNumber): Promise<void> {
    const side = sides[seat];
    const view = game.view(seat);
    await unlessForfeit(side.participant, scorecards[seat], async () => {
      const action = view.phase === 'placing' ? side.move(view) : timed(scorecards[seat], () => side.move(view));
      requireLegal(game.act(seat, await action));
      // At once, so that taking in the answers is not charged to its next move.
      side.catchUp(game.view(seat));
    });
  }
  const forfeited = (): SeatNumber[] => SEATS.filter((seat) => scorecards[seat].forfeit);

  // Both are asked, so that no bot wins for being asked second.
  await move(0);
  await move(1);
  while (game.phase !== 'over' && forfeited().length === 0) await move(isYourMove(game.view(0)) ? 0 : 1);
  if (forfeited().length === 1) game.act(forfeited()[0], { type: 'forfeit' });
  for (const { by } of turnsOf(game.view(null))) scorecards[by].turns++;
  for (const seat of SEATS) {
    const view = game.view(seat);
    scorecards[seat].shots = shotsBy(seat, view.shots).length;
    scorecards[seat].won = view.winner === seat;
    scorecards[seat].drawn = view.ending === 'draw';
    sides[seat].leave(view, scorecards[seat].forfeit ?? scorecards[1 - seat].forfeit);
    if (scorecards[seat].forfeit) programs[seat].contestant.close();
  }
  return { scorecards, game };
}

async function unlessForfeit(participant: Participant, scorecard: Scorecard, play: () => Promise<void>): Promise<void> {
  try {
    await play();
  } catch (error) {
    if (!forfeits(participant, error)) throw error;
    scorecard.forfeit = error.message;
    scorecard.fault = error.fault;
  }
}

async function timed<Value>(scorecard: Scorecard, move: () => Promise<Value>): Promise<Value> {
  const began = performance.now();
  const value = await move();
  scorecard.times.push(performance.now() - began);
  return value;
}

/**
 * A shooting-only game as a whole `Game`, so that it can be saved and reviewed. The shooter takes seat 0, with a
 * copy of the same fleet. Seat 1 is a target that fires back harmlessly: at water, then at all but each ship's bow.
 */
export function asWholeGame(rules: Rules, fleet: readonly Placement[], volleys: readonly (readonly Cell[])[]): Game {
  const ships = fleet.map((ship) => berthOf(rules, ship)?.cells ?? []);
  const harmless = [
    ...Grid.of(rules).cells.filter((cell) => !ships.some((cells) => cells.includes(cell))),
    ...ships.flatMap((cells) => cells.slice(1)),
    ...ships.map((cells) => cells[0]),
  ];
  const game = new Game(rules);
  for (const seat of SEATS) insist(game.act(seat, { type: 'place', ships: fleet }));
  const waiting = volleys.flat();
  for (let view = game.view(null); view.turn !== null; view = game.view(null)) {
    const cells = (view.turn === 0 ? waiting : harmless).splice(0, view.volley);
    if (!game.act(view.turn, { type: 'fire', cells }).ok) game.act(view.turn, { type: 'forfeit' });
  }
  return game;
}
