import { t as terminal } from './terminal.js';

/** The terminal's catalogue, with what it says of saved games. */
export const t = {
  ...terminal,
  keptAside: (file: string, copy: string) => `What ${file} held is kept as ${copy}.`,
  inUse: (file: string, beside: string) => `Another game is saving to ${file}, so this one is saved as ${beside}.`,
  notSaving: (why: string) => `Warning: this game is not being saved (${why}).`,
  notSaved: (why: string) => `The game was not saved (${why}).`,
  saved: (command: string) => `Saved. To go on: ${command}`,
  cannotOpen: (file: string, why: string) => `${file} can’t be opened. ${why}`,
  memoryDamaged: (aside: string) =>
    `The admiral’s memory was damaged, so it starts afresh. It is set aside as ${aside}.`,
  memoryNewer: (file: string) => `${file} is from a newer version, and is left untouched`,
  memoryFailed: (why: string) => `Warning: the admiral can’t use its memory (${why}).`,
  otherMemories: (presets: string) => `Add --rules to see what it remembers under ${presets}.`,
  recordsMemory: {
    damaged: 'The memory saved with this game was damaged, so the admiral plays on without it.',
    newer: 'The memory saved with this game is from a newer version, so the admiral plays on without it.',
  },
  noSavedGames: 'No saved games yet.',
  gamesAreIn: '--resume and review take these names. The files are in',
  shipSizes: (sizes: string) => `ships ${sizes}`,
  gameColumns: ['Played', 'Rules', 'Opponent', 'Shots', 'State', 'File'],
};
