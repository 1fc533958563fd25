import * as z from 'zod/mini';
import { type Notes, notesSchema } from '../../play/adviser/notes.js';
import { Collection } from './stored-value.js';

/** What the adviser was told of each game on a real board. */
export const realBoards = new Collection('adviser', z.object({ notes: notesSchema, played: z.number() }));

export function keepNotes(id: string, notes: Notes): void {
  realBoards.set(id, { notes, played: Date.now() });
}
