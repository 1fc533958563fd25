import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { workerFailed } from './background.js';
import { LocalScreen } from './battle/local-screen.js';
import { admiral } from './battle/start.js';
import { Header } from './controls/header.js';
import { HomeScreen } from './home/home-screen.js';
import { languageFailed, t } from './language.js';
import {
  AdviserScreen,
  ClubScreen,
  EntryScreen,
  HistoryScreen,
  MemoryScreen,
  OnlineScreen,
  PuzzleScreen,
  ReplayScreen,
  ReviewScreen,
  SharedRulesScreen,
  TournamentScreen,
  CallToGame,
} from './later-screens.js';
import { pageTitle } from './online/attention.js';
import { keepGamesFresh } from './online/other-games.js';
import { route } from './route.js';
import { store } from './store.js';
import { enteredIds } from './tournament/entered.js';

const CLUB_PAGES = ['lobby', 'standings', 'tournaments', 'player', 'name'];

let visits = 0;
route.subscribe(() => visits++);

export function App(): VNode {
  const [page, ...rest] = route.value;
  // The room must not be shown the organiser's own game, and so their ships.
  const projecting = page === 't' && rest[1] === 'screen';
  const title = pageTitle();
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => keepGamesFresh(page === ''), [page === '']);
  // Whichever tab finished the game, and even if it was closed at once.
  useEffect(() => void admiral.catchUp(), [admiral.studying]);
  useEffect(() => {
    // As after a page load, reading starts at the top, unless the screen chose a better place.
    if (visits > 1 && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route.value]);

  return (
    <>
      <Header page={page} />
      <main ref={main} tabIndex={-1}>
        <Trouble />
        {!projecting && enteredIds().map((id) => <CallToGame key={id} id={id} />)}
        <Screen key={visits} page={page} rest={rest} />
      </main>
    </>
  );
}

function Screen({ page, rest }: { page: string; rest: string[] }): VNode {
  if (page === 'play') return <LocalScreen id={rest[0]} />;
  if (page === 'g') return <OnlineScreen id={rest[0] ?? ''} />;
  if (page === 't') return <TournamentScreen parts={rest} />;
  if (page === 'review') return <ReviewScreen id={rest[0]} />;
  if (page === 'replay') return <ReplayScreen parts={rest} />;
  if (page === 'admiral') return <MemoryScreen gameId={rest[0]} />;
  if (page === 'adviser') return <AdviserScreen id={rest[0]} />;
  if (page === 'rules') return <SharedRulesScreen parts={rest} />;
  if (page === 'puzzle') return <PuzzleScreen parts={rest} />;
  if (page === 'puzzle-entry') return <EntryScreen />;
  if (CLUB_PAGES.includes(page)) return <ClubScreen page={page} detail={rest[0]} />;
  return page === 'games' ? <HistoryScreen /> : <HomeScreen />;
}

/** A banner lasts as long as its cause. Only news of what was found in the storage is for the player to dismiss. */
function Trouble(): VNode {
  const fault = store.unreadable.value?.code;
  const lasting = workerFailed.value ? t().workerFailed : store.unsaved.value && t().storage.full;
  return (
    <>
      {fault ? banner(t().storage[fault], () => (store.unreadable.value = undefined)) : lasting && banner(lasting)}
      {languageFailed.value && banner(t().languageFailed, () => (languageFailed.value = false))}
    </>
  );
}

function banner(text: string, dismiss?: () => void): VNode {
  return (
    <p class="banner" role="alert">
      {text}
      {dismiss && <button onClick={dismiss}>{t().dismiss}</button>}
    </p>
  );
}
