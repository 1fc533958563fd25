import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { inPages } from '../../play/in-pages.js';
import { isLoopback } from '../../protocol/links.js';
import type { Tournament } from '../../protocol/tournaments.js';
import { Tick } from '../controls/choice.js';
import { classList } from '../controls/class-list.js';
import { QrCode } from '../controls/share.js';
import { t } from '../language.js';
import { LiveGames } from './live-games.js';
import { bracketOf } from './results.js';
import { Bracket, CrossTable, Entrants, Pairings, StandingsTable, TieBreaks } from './tables.js';
import { wordFirst, wordProgress, wordTerms } from './words.js';
import './projector.css';

/** What fits under the heading at the size of letter that projector.css sets. */
const ROWS = 20;
const MATCHES = 8;
const ROUND_COLUMNS = 6;
const NAMES = 40;
/** So few players leave room for larger letters. */
const FEW = 8;
/** How long a page stays, in milliseconds. */
const DWELL = 12_000;

/** For the room: the way in, and then how it stands. What does not fit comes round page by page. */
export function Projector({ view, link }: { view: Tournament; link: string }): VNode {
  const open = view.phase === 'open';
  return (
    <div class={classList('projector', view.standings.length <= FEW && 'few')}>
      <div class="heading">
        <h1 dir="auto">
          <a href={`#/t/${view.id}`}>{view.name}</a>
        </h1>
        <p>{wordFirst(view) ?? wordProgress(view)}</p>
      </div>
      {open && (
        <figure>
          <figcaption>{t().tournament.scan}</figcaption>
          <QrCode text={link} />
          <p>{link}</p>
          {isLoopback(link) && <p class="small">{t().loopback}</p>}
        </figure>
      )}
      {/* A new round starts again from its pairings. */}
      <Slides key={`${view.phase} ${view.rounds.length}`} slides={open ? entrySlides(view) : resultSlides(view)} />
      <LiveGames view={view} />
    </div>
  );
}

/** Only the one that is shown is made. */
type Slide = () => VNode;

function Slides({ slides }: { slides: readonly Slide[] }): VNode {
  const [turns, setTurns] = useState(0);
  const [held, setHeld] = useState(false);
  const shown = turns % slides.length;
  const turn = (): void => setTurns((before) => before + 1);
  useEffect(() => {
    const timer = held ? undefined : setTimeout(turn, DWELL);
    return () => clearTimeout(timer);
  }, [turns, held]);
  return (
    <div class="slides">
      <div class="slide">{slides[shown]()}</div>
      {slides.length > 1 && (
        <div class="turning">
          <span>{`${shown + 1} / ${slides.length}`}</span>
          <button onClick={turn}>{t().tournament.nextPage}</button>
          <Tick label={t().tournament.holdPage} value={held} onChange={setHeld} />
        </div>
      )}
    </div>
  );
}

function pane(title: string, ...content: VNode[]): VNode {
  return (
    <section>
      <h2>{title}</h2>
      {content}
    </section>
  );
}

function entrySlides(view: Tournament): Slide[] {
  const [first = [], ...others] = inPages(view.standings, NAMES);
  return [first, ...others].map((entrants) => () => pane(wordTerms(view), <Entrants entrants={entrants} />));
}

/** Pairings beside standings, each turning its own pages, and then the bracket or the cross-table. */
function resultSlides(view: Tournament): Slide[] {
  const ranked = inPages(view.standings, ROWS);
  const standings = ranked.map(
    (rows) => () =>
      pane(t().club.standings, <StandingsTable view={view} rows={rows} />, <TieBreaks view={view} brief />),
  );
  const round = view.rounds.at(-1);
  if (!round) return entrySlides(view);
  const pairings = inPages([...round.games, ...round.byes], ROWS).map((items) => () => {
    const games = items.filter((item) => typeof item !== 'string');
    const byes = items.filter((item) => typeof item === 'string');
    return pane(t().tournament.pairings, <Pairings view={view} games={games} byes={byes} />);
  });
  const sideBySide =
    view.phase === 'over' || pairings.length === 0
      ? inPages(standings, 2)
      : standings.map((page, index) => [pairings[index % pairings.length], page]);
  const crossTable = ranked.map(
    (rows) => () => pane(t().tournament.crossTable, <CrossTable view={view} rows={rows} most={ROUND_COLUMNS} />),
  );
  return [
    ...sideBySide.map((panes) => () => <>{panes.map((draw) => draw())}</>),
    ...(view.format === 'knockout' ? bracketSlides(view) : crossTable),
  ];
}

/** From the present round on while that takes several pages, and then from the first round that fits on one. */
function bracketSlides(view: Tournament): Slide[] {
  const all = bracketOf(view);
  const fitting = all.findIndex((matches) => matches.length <= MATCHES);
  const skipped = Math.min(view.rounds.length - 1, fitting);
  return inPages(all[skipped], MATCHES).map((first, page) => () => {
    const columns = all
      .slice(skipped, skipped + Math.log2(first.length) + 1)
      .map((matches, depth) => inPages(matches, first.length >> depth)[page]);
    return pane(t().tournament.bracket, <Bracket view={view} columns={columns} skipped={skipped} />);
  });
}
