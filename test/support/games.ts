import fc from 'fast-check';
import { checkRules } from '../../src/game/check-rules.js';
import { Game } from '../../src/game/game.js';
import { insist } from '../../src/game/result.js';
import { fleetOfSizes, PRESETS, SWITCH_NAMES, SWITCHES } from '../../src/game/rules.js';
import { isYourMove } from '../../src/game/view.js';
import { Machine } from '../../src/machine/machine.js';

export const rulesWith = (sizes, more = {}) => ({ ...PRESETS.standard, fleet: fleetOfSizes(sizes), ...more });

/** `fleetOf('Cruiser A1 right', 'Destroyer C3 down')` */
export const fleetOf = (...ships) =>
  ships.map((ship) => ship.split(' ')).map(([name, at, direction = 'right']) => ({ name, at, direction }));

/** `answersOf('A1 miss, B2 hit Cruiser')` */
export const answersOf = (text) =>
  text
    .split(', ')
    .filter(Boolean)
    .map((shot) => shot.split(' '))
    .map(([cell, outcome, ship]) => ({ cell, outcome, ...(ship && { ship }) }));

/** Small boards under every combination of switches. */
export const anyRules = (maxSide = 7, maxShips = 4) =>
  fc
    .record({
      width: fc.integer({ min: 5, max: maxSide }),
      height: fc.integer({ min: 5, max: maxSide }),
      fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: maxShips }).map(fleetOfSizes),
      ...Object.fromEntries(SWITCH_NAMES.map((name) => [name, fc.constantFrom(...SWITCHES[name])])),
    })
    .filter((rules) => checkRules(rules).ok);

export function startedGame(rules, fleets, first = 0) {
  const game = new Game(rules, first);
  fleets.forEach((ships, seat) => insist(game.act(seat, { type: 'place', ships })));
  return game;
}

/** Lets two machines play, to the end or for so many actions. */
export function playOut(rules, seed, { levels = ['random', 'random'], actions = Infinity, watch } = {}) {
  const game = new Game(rules, seed & 1);
  const machines = levels.map((level, seat) => new Machine(level, `${seed} ${seat}`));
  for (let done = 0; done < actions && game.phase !== 'over'; done++) {
    const view = [game.view(0), game.view(1)].find(isYourMove);
    const action = machines[view.you].decide(view);
    watch?.(view, action);
    insist(game.act(view.you, action));
  }
  return game;
}
