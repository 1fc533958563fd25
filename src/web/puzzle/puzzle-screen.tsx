import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { openPuzzle, type Unopened } from '../../play/puzzle/open.js';
import { sizeName } from '../../play/puzzle/records.js';
import type { PuzzleSession } from '../../play/puzzle/session.js';
import { makeLinkName } from '../../puzzle/formats/code.js';
import { SIZES } from '../../puzzle/generate.js';
import { WIDEST } from '../../storage/puzzles.js';
import { wordPuzzleTitle } from '../../words/puzzle.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { rename, route } from '../route.js';
import { Cards, type Kind, KindChoice } from './cards.js';
import { LessonOffer, LessonScreen } from './lesson-screen.js';
import { PuzzleOnPaper } from './paper.js';
import { PuzzlePlay } from './puzzle-play.js';
import { SheetScreen } from './sheet-screen.js';
import { context, goToNewPuzzle, markPlace, startSolver } from './solver.js';
import { Earned, Timer } from './timer.js';
import './puzzle.css';
import './cards.css';

/** All that lies under `#/puzzle`. */
export function PuzzleScreen({ parts: [name, ...rest] }: { parts: readonly string[] }): VNode {
  if (name === 'lesson') return <LessonScreen />;
  if (name === 'sheet') return <SheetScreen parts={rest} />;
  return <OnePuzzle name={name} date={rest[0]} />;
}

function OnePuzzle({ name, date }: { name?: string; date?: string }): VNode {
  const [opened, setOpened] = useState<PuzzleSession | Unopened>();
  useLayoutEffect(() => {
    const stillHere = markPlace();
    // A link can hold a long search. Leaving ends it, so that the next puzzle does not wait behind it.
    const { remote, stop } = startSolver();
    void openPuzzle({ ...context, solver: remote }, name, date).then((found) => {
      if (!stillHere()) return;
      // A bookmark of `daily` is always today's.
      if (typeof found !== 'string' && name !== 'daily')
        rename(`puzzle/${makeLinkName(found.puzzle, found.progress.level)}`);
      setOpened(found);
    });
    return stop;
  }, []);

  if (!opened) return <Waiting />;
  if (typeof opened === 'string')
    return <MissingScreen reason={whyUnopened(opened)} path="puzzle/daily" offer={t().puzzle.daily} />;
  return <Solitaire session={opened} />;
}

function Solitaire({ session }: { session: PuzzleSession }): VNode {
  const { puzzle, progress } = session;
  const title = wordPuzzleTitle(t(), { ...progress, size: sizeName(puzzle.width, puzzle.height) });
  const [kind, setKind] = useState<Kind>(() => ({
    size: SIZES.includes(puzzle.width) ? puzzle.width : 10,
    level: progress.level ?? 'medium',
  }));
  const [making, setMaking] = useState(false);

  function another(): void {
    if (making) return;
    setMaking(true);
    void goToNewPuzzle(kind.size, kind.level);
  }

  return (
    <>
      <LessonOffer />
      <div class="solitaire">
        <div class="puzzle-heading">
          <h1>
            {title.name} <span class="small">{title.facts}</span>
          </h1>
          <Timer session={session} />
        </div>
        <PuzzlePlay session={session}>
          <Earned session={session} />
        </PuzzlePlay>
        <div class="options">
          <div class="card switches">
            <KindChoice kind={kind} onChange={setKind} />
            <button aria-busy={making} onClick={another}>
              {t().puzzle.another}
            </button>
            <a class="button" href="#/puzzle/daily" onClick={reopenDaily}>
              {t().puzzle.daily}
            </a>
            {making && <progress class="wide" aria-label={t().puzzle.making} />}
          </div>
        </div>
      </div>
      <Cards session={session} kind={kind} />
      <PuzzleOnPaper puzzle={puzzle} {...title} />
    </>
  );
}

/** A link to the present address does nothing by itself, and midnight may have passed. */
function reopenDaily(): void {
  if (location.hash === '#/puzzle/daily') route.value = [...route.value];
}

function Waiting(): VNode {
  return (
    <div class="lone puzzle-wait">
      <h1>{t().puzzle.making}</h1>
      <progress aria-label={t().puzzle.making} />
      <a class="button" href="#/">
        {t().cancel}
      </a>
    </div>
  );
}

function whyUnopened(why: Unopened): string {
  if (why === 'unreadable') return t().puzzle.badLink;
  return why === 'wide' ? t().puzzle.tooWide(WIDEST) : t().puzzle.unopened[why];
}
