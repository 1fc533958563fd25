// One chunk and one style sheet: small files compress far worse apart than together.
export { ReviewScreen } from './review/review-screen.js';
export { HistoryScreen } from './history/history-screen.js';
export { MemoryScreen } from './admiral/memory-screen.js';
export { AdviserScreen } from './adviser/adviser-screen.js';
