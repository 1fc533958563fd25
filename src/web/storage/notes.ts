import { keptNotesSchema } from '../../storage/notes.js';
import { Collection } from './stored-value.js';

/** What the adviser was told of each game on a real board. */
export const realBoards = new Collection('adviser', keptNotesSchema);
