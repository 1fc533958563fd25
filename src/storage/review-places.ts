import * as z from 'zod/mini';
import { versioned } from './format.js';

/** By game: the shot at which its review stands, and whether the player is trying that shot again. */
export const REVIEW_PLACE = versioned('review', z.object({ index: z.int().check(z.gte(0)), trying: z.boolean() }));
