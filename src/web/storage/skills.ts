import * as z from 'zod/mini';
import { Collection } from './stored-value.js';

/** Goes up whenever the review's measure of skill changes, so that stored figures are worked out again. */
export const MEASURE = 1;

/** By finished game: its player's skill. It can always be worked out again, so no archive carries it. */
export const skills = new Collection('skill', z.object({ measure: z.int(), skill: z.number() }));

export function storedSkill(id: string): number | undefined {
  const stored = skills.get(id);
  return stored?.measure === MEASURE ? stored.skill : undefined;
}
