import { later } from './later.js';

// The screens that a game against the machine does not need. Each is fetched when it is first opened.

export const OnlineScreen = later(async () => (await import('./online/online-screen.js')).OnlineScreen);
export const TwoPlayerScreen = later(async () => (await import('./two-players/two-player-screen.js')).TwoPlayerScreen);
export const ReviewScreen = later(async () => (await import('./review/review-screen.js')).ReviewScreen);
export const ReplayScreen = later(async () => (await import('./replay/replay-screen.js')).ReplayScreen);
export const AdviserScreen = later(async () => (await import('./adviser/adviser-screen.js')).AdviserScreen);
export const PuzzleScreen = later(async () => (await import('./puzzle/puzzle-screen.js')).PuzzleScreen);
export const EntryScreen = later(async () => (await import('./puzzle/entry-screen.js')).EntryScreen);
export const HistoryScreen = later(async () => (await import('./history/history-screen.js')).HistoryScreen);
export const MemoryScreen = later(async () => (await import('./admiral/memory-screen.js')).MemoryScreen);
export const MemoryNote = later(async () => (await import('./admiral/memory-note.js')).MemoryNote);
export const ClubScreen = later(async () => (await import('./club/club-screen.js')).ClubScreen);
export const SharedRulesScreen = later(async () => (await import('./rules/shared-rules-screen.js')).SharedRulesScreen);
export const TournamentScreen = later(async () => (await import('./tournament/tournament-screen.js')).TournamentScreen);
export const CallToGame = later(async () => (await import('./tournament/call-to-game.js')).CallToGame);
