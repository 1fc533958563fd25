import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { LANGUAGES } from '../words/languages.js';
import { learnWhatIsDue } from './admiral/learning.js';
import { MemoryScreen } from './admiral/memory-screen.js';
import { AdviserScreen } from './adviser/adviser-screen.js';
import { workerFailed } from './background.js';
import { LocalScreen } from './battle/local-screen.js';
import { HistoryScreen } from './history/history-screen.js';
import { HomeScreen } from './home/home-screen.js';
import { languageInUse, switchLanguage, t } from './language.js';
import { OnlineScreen } from './online/online-screen.js';
import { PuzzleScreen } from './puzzle/puzzle-screen.js';
import { ReviewScreen } from './review/review-screen.js';
import { route } from './route.js';
import { lessonsDue } from './storage/memories.js';
import { changeSettings, settings } from './storage/settings.js';
import { storageFault, storageIsFull } from './storage/stored-value.js';

let visits = 0;
route.subscribe(() => visits++);

export function App(): VNode {
  const [page, ...rest] = route.value;
  const { theme } = settings.value;
  const otherLanguage = languageInUse() === 'zh' ? 'en' : 'zh';
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.documentElement.className = theme ?? '';
  }, [theme]);
  // Whichever tab finished the game, and even if it was closed at once.
  useEffect(() => void learnWhatIsDue(), [lessonsDue.entries().join()]);
  useEffect(() => {
    // As after a page load, reading starts at the top, unless the screen chose a better place.
    if (visits > 1 && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route.value]);

  const link = (path: string, name: string): VNode => (
    <a href={`#/${path}`} aria-current={page === path ? 'page' : undefined}>
      {name}
    </a>
  );
  return (
    <>
      <header>
        <a class="brand" href="#/">
          {t().title}
        </a>
        <nav aria-label={t().navigation}>
          {link('', t().play)}
          {link('puzzle', t().puzzle.title)}
          {link('games', t().history)}
        </nav>
        <button class="quiet" lang={otherLanguage} onClick={() => void switchLanguage(otherLanguage)}>
          {LANGUAGES[otherLanguage].name}
        </button>
        <button class="quiet theme" aria-label={t().switchTheme} title={t().switchTheme} onClick={switchTheme} />
      </header>
      <main ref={main} tabIndex={-1}>
        <Trouble />
        <Screen key={visits} page={page} rest={rest} />
      </main>
    </>
  );
}

function Screen({ page, rest }: { page: string; rest: string[] }): VNode {
  if (page === 'play') return <LocalScreen id={rest[0]} />;
  if (page === 'g') return <OnlineScreen id={rest[0] ?? ''} />;
  if (page === 'review') return <ReviewScreen id={rest[0]} />;
  if (page === 'admiral') return <MemoryScreen gameId={rest[0]} />;
  if (page === 'adviser') return <AdviserScreen id={rest[0]} />;
  if (page === 'puzzle') return <PuzzleScreen name={rest[0]} />;
  return page === 'games' ? <HistoryScreen /> : <HomeScreen />;
}

/** A banner lasts as long as its cause. Only news of what was found in the storage is for the player to dismiss. */
function Trouble(): VNode | null {
  const fault = storageFault.value;
  const lasting = workerFailed.value ? t().workerFailed : storageIsFull.value && t().storage.full;
  if (!lasting && !fault) return null;
  return (
    <p class="banner" role="alert">
      {fault ? t().storage[fault] : lasting}
      {fault && <button onClick={() => (storageFault.value = undefined)}>{t().dismiss}</button>}
    </p>
  );
}

function switchTheme(): void {
  const dark = settings.value.theme
    ? settings.value.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  changeSettings({ theme: dark ? 'light' : 'dark' });
}
