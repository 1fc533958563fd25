// One chunk and one style sheet: these screens share most of their parts.
export { EntryScreen } from './entry/entry-screen.js';
export { PuzzleScreen } from './puzzle-screen.js';
