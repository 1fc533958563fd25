import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isFinished, targetingIn } from '../../play/adviser/notes.js';
import { type BegunGame, begunGames, type Home } from '../../play/home.js';
import type { KnownGame } from '../../storage/online.js';
import { NOTES } from '../../storage/notes.js';
import { entryFormat, progressFormat } from '../../storage/puzzles.js';
import { scoreOf } from '../../words/game.js';
import { workerFailed } from '../background.js';
import { rulesName } from '../battle/rules-line.js';
import { classList } from '../controls/class-list.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { missedResults } from '../online/other-games.js';
import { isolate } from '../online/players.js';
import { games, store } from '../store.js';
import { tournamentRows } from '../tournament/entered.js';
import type { Row } from './row.js';

export function everythingBegun(home: Home): Row[] {
  return home.list([
    ...missedResults.value.map((game) => wordOnline(game, t().missed[game.missed], true)),
    ...begunOnline(),
    ...begunGames(games).map(wordGame),
    ...realBoardItems('unfinished'),
    ...begunPuzzleRows(),
    ...begunLayouts(home),
  ]);
}

export function begunOnline(): Row[] {
  const rows = client.games
    .begun()
    .map((game) => wordOnline(game, t().tableStates[game.state], game.state === 'yours'));
  return [...rows, ...tournamentRows()];
}

function wordOnline({ id, rules, played, rival }: KnownGame & { id: string }, state: string, urgent: boolean): Row {
  const detail = [rival && isolate(rival), rules && rulesName(rules)].filter(Boolean).join(' · ');
  return { path: `g/${id}`, title: t().onlineGame, detail, state, urgent, played };
}

const puzzleRows = signal<() => Row[]>();

/** The puzzles' code is fetched only for a player who has begun one. */
function begunPuzzleRows(): Row[] {
  if (puzzleRows.value) return puzzleRows.value();
  if (store.of(progressFormat).entries().length > 0 || store.of(entryFormat).get('')) {
    import('./puzzle-rows.js')
      .then(({ puzzleItems, begunEntry }) => (puzzleRows.value = () => [...puzzleItems('unsolved'), ...begunEntry()]))
      .catch(() => (workerFailed.value = true));
  }
  return [];
}

export function realBoardItems(which: 'all' | 'unfinished'): Row[] {
  return store
    .of(NOTES)
    .entries()
    .filter(([, { notes }]) => which === 'all' || !isFinished(notes))
    .map(([id, { notes, played }]) => ({
      path: `adviser/${id}`,
      title: t().adviser.title,
      detail: `${rulesName(notes.rules)} · ${t().shotCount(targetingIn(notes).answers.length)}`,
      state: isFinished(notes) ? t().finished : t().unfinished,
      played,
    }))
    .sort((a, b) => b.played - a.played);
}

function wordGame({ path, played, rival, rules, seat, name, shots, task, score }: BegunGame): Row {
  const facts = [rulesName(rules), t().shotCount(shots), score && t().score(scoreOf({ you: 0, score }))];
  const row = { path, played, detail: facts.filter(Boolean).join(' · ') };
  if (rival === 'person')
    return { ...row, title: t().twoPlayers.title, state: t().turnOf(name ?? t().player(seat + 1)) };
  const states = { place: t().placeTitle, fire: t().tableStates.yours, wait: t().tableStates.theirs };
  return { ...row, title: t().againstLevel(t().levels[rival]), state: states[task] };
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

/** Each item is one tap from where it was left. On the first screen, it can be dismissed. */
export function BegunList({ title, items, home }: { title: string; items: readonly Row[]; home?: Home }): VNode | null {
  if (items.length === 0) return null;
  return (
    <section class="begun" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {items.map((row) => (
          <Item key={row.path} row={row} home={home} />
        ))}
      </ul>
    </section>
  );
}

function Item({ row, home }: { row: Row; home?: Home }): VNode {
  const { path, title, detail, state, urgent, onOpen } = row;
  const dismissed = home?.isDismissed(row);
  const action = dismissed ? t().undo : t().hideRow;
  return (
    <li class={classList(dismissed && 'dismissed')}>
      <a class={classList(urgent && !dismissed && 'urgent')} href={onOpen ? '#/' : `#/${path}`} onClick={onOpen}>
        <b>{title}</b> <span class="state">{dismissed ? t().hiddenRow : state}</span>{' '}
        <span class="small">{detail}</span>
      </a>
      {home && (
        <button class="quiet" title={action} onClick={() => home.toggle(row)}>
          <Icon name={dismissed ? 'undo' : 'close'} />
          <span class="unseen">{t().format.list([action, title])}</span>
        </button>
      )}
    </li>
  );
}
