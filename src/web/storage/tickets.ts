import * as z from 'zod/mini';
import { ServerCollection } from './folder.js';

const optionalText = z.optional(z.string());

/** The secrets of this browser's seats, by game. They are never exported. */
export const tickets = new ServerCollection(
  'seat',
  z.object({
    token: optionalText,
    key: optionalText,
    named: z.optional(z.literal(true)),
    movedTo: optionalText,
    folder: optionalText,
  }),
);
