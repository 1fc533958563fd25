// One chunk and one style sheet: small files compress far worse apart than together.
export { ReviewScreen } from './review/review-screen.js';
export { HistoryScreen } from './history/history-screen.js';
export { MemoryScreen } from './admiral/memory-screen.js';
export { AdviserScreen } from './adviser/adviser-screen.js';
export { EntryScreen } from './puzzle/entry/entry-screen.js';
export { PuzzleScreen } from './puzzle/puzzle-screen.js';
export { ClubScreen } from './club/club-screen.js';
