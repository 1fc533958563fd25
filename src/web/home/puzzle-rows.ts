import { begunPuzzles, sizeName, unfinishedEntry } from '../../play/puzzle/records.js';
import { wordPuzzleTitle } from '../../words/puzzle.js';
import { t } from '../language.js';
import { store } from '../store.js';
import type { Row } from './row.js';

export function puzzleItems(which: 'all' | 'unsolved'): Row[] {
  return begunPuzzles(store)
    .filter(({ solved }) => which === 'all' || !solved)
    .map(({ linkName, solved, played, ...puzzle }) => ({
      path: `puzzle/${linkName}`,
      title: Object.values(wordPuzzleTitle(t(), puzzle)).join(' · '),
      detail: played ? t().format.date(played, { dateStyle: 'medium' }) : '',
      state: solved ? t().solvedState : t().unfinished,
      played,
    }));
}

export function begunEntry(): Row[] {
  const entry = unfinishedEntry(store);
  if (!entry) return [];
  const { width, height, played = 0 } = entry;
  return [
    { path: 'puzzle-entry', title: t().entry.title, detail: sizeName(width, height), state: t().unfinished, played },
  ];
}
