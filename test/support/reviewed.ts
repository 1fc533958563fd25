import { Grid } from '../../src/game/grid.js';
import { makeRecord } from '../../src/game/record.js';
import { insist } from '../../src/game/result.js';
import { PRESETS } from '../../src/game/rules.js';
import { fleetOf, startedGame } from './games.js';

export const PEOPLE = [{ kind: 'person' }, { kind: 'person' }];
export const FLEET = fleetOf('Carrier F10', 'Battleship G8', 'Cruiser A1', 'Submarine H6', 'Destroyer I4');

/** The first seat fires these turns and resigns. The second fires at the first cells that are open. */
export function recordOf(rules, turns, { fleets = [FLEET, FLEET.toReversed()], players = PEOPLE } = {}) {
  const game = startedGame(rules, fleets);
  const replies = Grid.of(rules).cells.slice(10);
  for (const turn of turns) {
    insist(game.act(0, { type: 'fire', cells: turn.split(' ') }));
    insist(game.act(1, { type: 'fire', cells: replies.splice(0, game.view(1).volley) }));
  }
  insist(game.act(0, { type: 'resign' }));
  return makeRecord(game, players);
}

export const walkedAway = () => recordOf(PRESETS.classic, ['A1', 'J1', 'A10', 'E5']);
