import type { Cell } from '../game/cell.js';
import { Game } from '../game/game.js';
import { Grid } from '../game/grid.js';
import { insist } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import { berthOf, type Placement } from '../game/ship.js';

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
  for (const seat of [0, 1] as const) insist(game.act(seat, { type: 'place', ships: fleet }));
  const waiting = volleys.flat();
  for (let view = game.view(null); view.turn !== null; view = game.view(null)) {
    const cells = (view.turn === 0 ? waiting : harmless).splice(0, view.volley);
    if (!game.act(view.turn, { type: 'fire', cells }).ok) game.act(view.turn, { type: 'forfeit' });
  }
  return game;
}
