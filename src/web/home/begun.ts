import { replay } from '../../game/record.js';
import { insist } from '../../game/result.js';
import { isYourMove } from '../../game/view.js';
import { isFinished } from '../../play/adviser/notes.js';
import { HotSeat } from '../../play/hot-seat.js';
import { rivalIn } from '../../play/statistics.js';
import { wordParticipant } from '../../words/game.js';
import { isTwoPlayerGame, machineOf, pathOf } from '../battle/local-match.js';
import { rulesName } from '../battle/rules-line.js';
import { t } from '../language.js';
import { isolate } from '../online/isolate.js';
import { drafts, isForNewGame, newDraftId } from '../storage/drafts.js';
import { storedGames } from '../storage/games.js';
import { realBoards } from '../storage/notes.js';
import { unfinishedEntry } from '../storage/puzzle-entry.js';
import { begunPuzzles } from '../storage/puzzles.js';
import { changeSettings, settings } from '../storage/settings.js';
import { hasGivenUp, openTables } from '../storage/tables.js';

/** Something begun, and the way back to it. */
export interface Begun {
  readonly path: string;
  readonly title: string;
  readonly detail: string;
  readonly state: string;
  /** Whether someone is waiting for the player. */
  readonly urgent?: boolean;
  readonly played: number;
  readonly onOpen?: () => void;
}

/** All that is unfinished: first what others are waiting for, then the newest. */
export function everythingBegun(): Begun[] {
  const all = [
    ...begunOnline(),
    ...begunAgainstMachine(),
    ...begunAtOneScreen(),
    ...realBoardItems('unfinished'),
    ...puzzleItems('unsolved'),
    ...begunEntry(),
    ...begunLayouts(),
  ];
  return all.sort((a, b) => Number(!!b.urgent) - Number(!!a.urgent) || b.played - a.played);
}

export function begunOnline(): Begun[] {
  return openTables().flatMap(([id, table]) => {
    const { state, rules, played, rival } = table;
    if (state === 'closed' || state === 'rematch' || hasGivenUp(table)) return [];
    const detail = [rival && isolate(rival), rules && rulesName(rules)].filter(Boolean).join(' · ');
    return {
      path: `g/${id}`,
      title: t().onlineGame,
      detail,
      state: t().tableStates[state],
      urgent: state === 'yours',
      played,
    };
  });
}

export function puzzleItems(which: 'all' | 'unsolved'): Begun[] {
  return begunPuzzles()
    .filter(({ solved }) => which === 'all' || !solved)
    .map(({ linkName, title, solved, played }) => ({
      path: `puzzle/${linkName}`,
      title,
      detail: played ? t().format.date(played, { dateStyle: 'medium' }) : '',
      state: solved ? t().solvedState : t().unfinished,
      played,
    }));
}

export function realBoardItems(which: 'all' | 'unfinished'): Begun[] {
  return realBoards
    .entries()
    .filter(([, { notes }]) => which === 'all' || !isFinished(notes))
    .map(([id, { notes, played }]) => ({
      path: `adviser/${id}`,
      title: t().adviser.title,
      detail: `${rulesName(notes.rules)} · ${t().shotCount(notes.answers.length)}`,
      state: isFinished(notes) ? t().finished : t().unfinished,
      played,
    }))
    .sort((a, b) => b.played - a.played);
}

function begunAgainstMachine(): Begun[] {
  return storedGames('unfinished')
    .filter(machineOf)
    .map((game) => {
      const view = insist(replay(game.record)).view(0);
      const turn = isYourMove(view) ? t().tableStates.yours : t().tableStates.theirs;
      return {
        path: pathOf(game),
        title: t().againstLevel(wordParticipant(t(), rivalIn(game))),
        detail: `${rulesName(view.rules)} · ${t().shotCount(view.shots.length)}`,
        state: view.fleet ? turn : t().placeTitle,
        played: game.played,
      };
    });
}

function begunAtOneScreen(): Begun[] {
  return storedGames('unfinished')
    .filter(isTwoPlayerGame)
    .map((game) => {
      const { view, due } = new HotSeat(insist(replay(game.record)));
      return {
        path: pathOf(game),
        title: t().twoPlayers.title,
        detail: `${rulesName(view.rules)} · ${t().shotCount(view.shots.length)}`,
        state: t().turnOf(t().player(due + 1)),
        played: game.played,
      };
    });
}

function begunEntry(): Begun[] {
  const entry = unfinishedEntry();
  if (!entry) return [];
  const { width, height, played = 0 } = entry;
  return [
    { path: 'puzzle-entry', title: t().entry.title, detail: `${width}×${height}`, state: t().unfinished, played },
  ];
}

/** The layout for the rules now chosen is on the screen already. */
function begunLayouts(): Begun[] {
  const shown = newDraftId(settings.value.rules);
  return drafts
    .entries()
    .filter(([id, { edited }]) => edited && isForNewGame(id) && id !== shown)
    .map(([, { rules, played }]) => ({
      path: '',
      title: t().layout,
      detail: rulesName(rules),
      state: t().unfinished,
      played,
      onOpen: () => changeSettings({ rules }),
    }));
}
