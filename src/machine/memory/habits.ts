// What a player's past says of their next fleet, as theories with priors.
//
// A fleet is either reused (the same, a favourite, a ship or two moved, turned) or fresh. People mix these, so each is
// expected as often as it has lately happened. A fresh fleet has a style, and people keep to one, so the styles compete
// by Bayes' rule across games, with a small chance of a change.

import type { Rules } from '../../game/rules.js';
import type { Placement } from '../../game/berths.js';
import { priorsFor } from '../belief/belief.js';
import { type Liking, likingOf, StyleTheory } from '../belief/style-theory.js';
import { HUDDLES, type Style, STYLES } from '../belief/styles.js';
import type { Theory } from '../belief/theory.js';
import { MEMORY_TUNING } from '../tuning.js';
import { berthsTaken, sameBerths, turnsOf } from './berths.js';
import type { Memory } from './format.js';
import { awayFrom, dodging, likedCells, loosely, regions, rotating, usedCells, wary } from './likings.js';
import { RepeatTheory } from './repeat-theory.js';

export interface Habit {
  readonly name: string;
  readonly reused: boolean;
  /** The chance that the next fleet comes about this way. */
  readonly prior: number;
  readonly theory: Theory;
}

const UNLIKELY_REGION = 0.01;

const known = new WeakMap<Memory, readonly Habit[]>();

/** Each theory takes time at every move, so the regions that the past speaks against sit the game out. */
export function theoriesOf(memory: Memory): Theory[] {
  return habitsOf(memory)
    .filter(({ name, prior }) => !name.startsWith('region') || prior > UNLIKELY_REGION)
    .map(({ theory }) => theory);
}

export function habitsOf(memory: Memory): readonly Habit[] {
  const habits = known.get(memory) ?? listHabits(memory);
  known.set(memory, habits);
  return habits;
}

/** Each habit gains as much as it explains of a fleet that has just been revealed. */
export function weighHabits(memory: Memory, fleet: readonly Placement[]): Pick<Memory, 'reuse' | 'styles'> {
  const habits = habitsOf(memory);
  const berths = berthsTaken(memory.rules, fleet);
  const weights: Record<string, number> = {};
  for (const { name, theory } of habits) weights[name] = (weights[name] ?? 0) + theory.weighLayout(berths);
  const shares = sharesOf(weights);
  const freshNames = new Set(habits.flatMap(({ name, reused }) => (reused ? [] : name)));
  const fresh = [...freshNames].reduce((sum, name) => sum + shares[name], 0);
  const explained: Record<string, number> = { ...shares, fresh };

  const reuse: Record<string, number> = {};
  // A first fleet can't be anything but fresh, so it is no evidence.
  for (const name of memory.fleets.length > 0 ? Object.keys(MEMORY_TUNING.reuse) : []) {
    reuse[name] = (memory.reuse[name] ?? 0) * MEMORY_TUNING.fading + (explained[name] ?? 0);
  }
  // Summed rather than taken from 1, which could round below zero.
  const reused = habits.reduce((sum, habit) => sum + (habit.reused ? shares[habit.name] : 0), 0);
  const styles: Record<string, number> = {};
  const tested = styleChances(memory);
  const testedShare = Object.keys(tested).reduce((sum, name) => sum + (name in shares ? tested[name] : 0), 0);
  for (const [name, chance] of Object.entries(tested)) {
    styles[name] = name in shares ? chance * reused + shares[name] * testedShare : chance;
  }
  return { reuse, styles };
}

function listHabits(memory: Memory): Habit[] {
  const { rules } = memory;
  const ways = waysToReuse(memory);
  const likings = likingsOf(memory);
  const first: Record<string, number> = MEMORY_TUNING.reuse;
  const reuse = sharesOf(
    Object.fromEntries(['fresh', ...Object.keys(ways)].map((name) => [name, first[name] + (memory.reuse[name] ?? 0)])),
  );
  const chances = styleChances(memory);
  const styles = sharesOf(Object.fromEntries(Object.keys(likings).map((name) => [name, chances[name]])));
  return [
    ...Object.entries(ways).map(([name, suppose]) => ({
      name,
      reused: true,
      prior: reuse[name],
      theory: suppose(reuse[name]),
    })),
    ...Object.entries(likings).flatMap(([name, whole]) =>
      partsOf(rules, name, whole).map(([liking, share]) => {
        const prior = reuse.fresh * styles[name] * share;
        return { name, reused: false, prior, theory: new StyleTheory(rules, liking, prior) };
      }),
    ),
  ];
}

/** A wary player mostly keeps ships apart. It is one style in two parts, so that a fleet that touches does not refute it. */
function partsOf({ touching }: Rules, name: string, liking: Liking): [Liking, share: number][] {
  if (name !== 'wary' || !touching) return [[liking, 1]];
  return [
    [{ ...liking, apart: true }, MEMORY_TUNING.waryApart],
    [liking, 1 - MEMORY_TUNING.waryApart],
  ];
}

function waysToReuse({ rules, fleets }: Memory): Record<string, (prior: number) => Theory> {
  const past = fleets.map((fleet) => berthsTaken(rules, fleet));
  const last = past.at(-1);
  if (!last) return {};
  const older = past.filter((fleet) => !sameBerths(fleet, last));
  return {
    same: (prior) => RepeatTheory.oneOf([last], prior),
    ...(older.length > 0 && { favourites: (prior: number) => RepeatTheory.oneOf(older, prior) }),
    moved: (prior) => RepeatTheory.oneMoved(rules, last, prior),
    loose: (prior) => new StyleTheory(rules, loosely(rules, last), prior),
    turned: (prior) => RepeatTheory.oneOf(turnsOf(rules, last), prior),
  };
}

function likingsOf({ rules, fleets, ownHunts }: Memory): Record<string, Liking> {
  const likings = Object.fromEntries(strangerStyles(rules).map(({ name, style }) => [name, likingOf(rules, style)]));
  const past = fleets.map((fleet) => berthsTaken(rules, fleet));
  const last = past.at(-1);
  return {
    ...likings,
    ...Object.fromEntries(regions(rules).map((liking, region) => [`region-${region}`, liking])),
    ...(last && {
      liked: likedCells(rules, past),
      used: usedCells(rules, past),
      'avoids-last': awayFrom(rules, last),
    }),
    ...(past.length > 1 && { rotates: rotating(rules, past) }),
    ...(ownHunts.length > 0 && {
      dodges: dodging(rules, ownHunts.slice(-1)),
      'dodges-always': dodging(rules, ownHunts),
      wary: wary(rules, ownHunts),
    }),
  };
}

/** What is believed of each style, allowing that the player may have changed it. */
function styleChances({ rules, styles }: Memory): Record<string, number> {
  const remembered = Object.values(MEMORY_TUNING.styles).reduce((sum, chance) => sum + chance, 0);
  const others = strangerStyles(rules).map(({ name, prior }): [string, number] => [name, prior * (1 - remembered)]);
  const { restyling } = MEMORY_TUNING;
  const { region, ...named } = MEMORY_TUNING.styles;
  const eachRegion = regions(rules).map((_, index, all): [string, number] => [`region-${index}`, region / all.length]);
  const first = [...others, ...eachRegion, ...Object.entries(named)];
  return Object.fromEntries(
    first.map(([name, chance]) => [name, (1 - restyling) * (styles[name] ?? chance) + restyling * chance]),
  );
}

function sharesOf(weights: Record<string, number>): Record<string, number> {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight, 0) || 1;
  return Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, weight / total]));
}

/** The styles that `expert` supposes of anyone, under the names that a memory stores them by. */
function strangerStyles(rules: Rules): { name: string; style: Style; prior: number }[] {
  return priorsFor(rules).map(({ style, prior }) => {
    const name = Object.entries(STYLES).find(([, named]) => named === style)?.[0] ?? `huddle-${HUDDLES.indexOf(style)}`;
    return { name, style, prior };
  });
}
