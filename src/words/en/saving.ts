import { words } from './index.js';

/** The catalogue, with what the terminal says of saved games. */
export const t = {
  ...words,
  keptAside: (file: string, copy: string) => `What ${file} held is kept as ${copy}.`,
  notSaving: (why: string) => `Warning: this game is not being saved (${why}).`,
  notSaved: (why: string) => `The game was not saved (${why}).`,
  saved: (command: string) => `Saved. To go on: ${command}`,
  cannotOpen: (file: string, why: string) => `${file} can’t be opened. ${why}`,
  noSavedGames: 'No saved games yet.',
  gameColumns: ['Played', 'Rules', 'Opponent', 'Shots', 'State', 'File'],
};
