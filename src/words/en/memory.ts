import type { HabitCode } from '../../machine/memory/findings.js';
import { format } from './format.js';

const habits: Record<HabitCode, string> = {
  none: 'It has found no habit of yours yet.',
  same: 'It has noticed that you sail the same fleet again.',
  favourites: 'It has noticed that you go back to a few favourite fleets.',
  moved: 'It has noticed that you keep your fleet and move a ship or two.',
  turned: 'It has noticed that you turn or mirror an earlier fleet.',
  liked: 'It has noticed that you favour the same waters.',
  'avoids-last': 'It has noticed that you avoid the cells of your last fleet.',
  dodges: 'It has noticed that you hide where it did not look before.',
  edge: 'It has noticed that you hug the edges.',
  apart: 'It has noticed that you keep your ships well apart.',
  huddle: 'It has noticed that you huddle your ships together.',
  people: 'It finds that you place your ships much as most people do.',
  uniform: 'It can’t tell your fleets from random ones.',
};

export const memory = {
  memory: {
    title: 'What the admiral knows',
    see: 'See what it knows',
    games: (games: number) => `The admiral remembers ${format.count(games, { one: 'game', other: 'games' })} with you.`,
    stranger: 'The admiral does not know you yet.',
    invitation: 'Finish a game against it under these rules, and it starts to learn where you hide and where you hunt.',
    habits,
    sure: (share: string) => `It puts the chance that this holds next time at ${share}.`,
    hiding: 'It knows where you hunt, and now hides its own fleet elsewhere.',
    map: 'Where it expects your ships next',
    mapKey: 'Each figure is the chance of a ship, in per cent.',
    fair: 'It learns only from finished games, and never sees the fleet in play.',
    studying: 'The admiral is studying your games…',
    challenge: 'Play the admiral',
    forget: 'Forget',
    forgetSure: 'Make the admiral forget your games under these rules?',
  },
};
