import { replay } from '../../game/record.js';
import { insist } from '../../game/result.js';
import { roundAfter } from '../../game/score.js';
import { shotsBy } from '../../game/shot.js';
import { isYourMove } from '../../game/view.js';
import { isFinished } from '../../play/adviser/notes.js';
import type { Begun, Home } from '../../play/home.js';
import { storedRivalIn } from '../../play/stored-match.js';
import { dueIn, namesIn } from '../../play/two-player-game.js';
import { pathOf } from '../battle/start.js';
import { begunPuzzles, unfinishedEntry } from '../../play/puzzle/records.js';
import { wordPuzzleTitle } from '../../words/puzzle.js';
import { rulesName } from '../battle/rules-line.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { isolate } from '../online/players.js';
import { games, store } from '../store.js';
import { realBoards } from '../storage/notes.js';

/** Something begun, in words. */
export interface Row extends Begun {
  readonly title: string;
  readonly detail: string;
  readonly state: string;
  /** Opens a thing that has no address. */
  readonly onOpen?: () => void;
}

export function everythingBegun(home: Home): Row[] {
  return home.list([
    ...begunOnline(),
    ...begunHere(),
    ...realBoardItems('unfinished'),
    ...puzzleItems('unsolved'),
    ...begunEntry(),
    ...begunLayouts(home),
  ]);
}

export function begunOnline(): Row[] {
  return client.games.begun().map(({ id, state, rules, played, rival }) => {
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

export function realBoardItems(which: 'all' | 'unfinished'): Row[] {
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

/** Games against the machine, and of two players at this screen. */
function begunHere(): Row[] {
  return games.unfinished().flatMap((game) => {
    const rival = storedRivalIn(game);
    if (!rival) return [];
    const view = insist(replay(game.record)).view(0);
    const seat = rival === 'person' ? dueIn(view) : 0;
    const score = roundAfter(game.earlierWins) > 1 && t().score(game.earlierWins.join('–'));
    const detail = [rulesName(view.rules), t().shotCount(shotsBy(seat, view.shots).length), score];
    const row = { path: pathOf(game), detail: detail.filter(Boolean).join(' · '), played: game.played };
    if (rival === 'person') {
      const name = namesIn(game.record)[seat] ?? t().player(seat + 1);
      return { ...row, title: t().twoPlayers.title, state: t().turnOf(name) };
    }
    const turn = isYourMove(view) ? t().tableStates.yours : t().tableStates.theirs;
    return { ...row, title: t().againstLevel(t().levels[rival]), state: view.fleet ? turn : t().placeTitle };
  });
}

function begunEntry(): Row[] {
  const entry = unfinishedEntry(store);
  if (!entry) return [];
  const { width, height, played = 0 } = entry;
  return [
    { path: 'puzzle-entry', title: t().entry.title, detail: `${width}×${height}`, state: t().unfinished, played },
  ];
}

function begunLayouts(home: Home): Row[] {
  return home.layouts.map(({ path, rules, played }) => ({
    path,
    title: t().layout,
    detail: rulesName(rules),
    state: t().unfinished,
    played,
    onOpen: () => home.openLayout(path),
  }));
}
