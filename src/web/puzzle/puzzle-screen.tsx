import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { makeLinkName } from '../../puzzle/formats/code.js';
import { SIZES } from '../../puzzle/generate.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { rename, route } from '../route.js';
import { WIDEST } from '../storage/puzzle-entry.js';
import { puzzles } from '../storage/puzzles.js';
import { Afterword } from './habit/afterword.js';
import { Cards } from './habit/cards.js';
import { type Kind, KindChoice } from './habit/kind-choice.js';
import { LessonOffer, LessonScreen } from './habit/lesson-screen.js';
import { PuzzleOnPaper } from './habit/paper.js';
import { SheetScreen } from './habit/sheet-screen.js';
import { Timer } from './habit/timer.js';
import { goToNewPuzzle, markPlace } from './make-puzzle.js';
import { type Opened, openPuzzle, type Unopened } from './open-puzzle.js';
import { PuzzlePlay } from './puzzle-play.js';
import { startSolver } from './solver.js';
import './puzzle.css';
import './habit/habit.css';

/** All that lies under `#/puzzle`. */
export function PuzzleScreen({ name }: { name?: string }): VNode {
  const rest = route.peek().slice(2);
  if (name === 'lesson') return <LessonScreen />;
  if (name === 'sheet') return <SheetScreen parts={rest} />;
  return <OnePuzzle name={name} date={rest[0]} />;
}

function OnePuzzle({ name, date }: { name?: string; date?: string }): VNode {
  const [opened, setOpened] = useState<Opened | Unopened>();
  useLayoutEffect(() => {
    const stillHere = markPlace();
    // A link can hold a long search. Leaving ends it, so that the next puzzle does not wait behind it.
    const { remote, stop } = startSolver();
    void openPuzzle(remote, name, date).then((found) => {
      stop();
      if (!stillHere()) return;
      if (typeof found !== 'string') rename(`puzzle/${makeLinkName(found.puzzle, puzzles.get(found.code)?.level)}`);
      setOpened(found);
    });
    return stop;
  }, []);

  if (!opened) return <Waiting />;
  if (typeof opened === 'string')
    return <MissingScreen reason={whyUnopened(opened)} path="puzzle/daily" offer={t().puzzle.daily} />;
  return <Solitaire {...opened} />;
}

function Solitaire(opened: Opened): VNode {
  const { code, puzzle } = opened;
  const [kind, setKind] = useState<Kind>(() => ({
    size: SIZES.includes(puzzle.width) ? puzzle.width : 10,
    level: puzzles.get(code)?.level ?? 'medium',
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
        <PuzzlePlay {...opened} aside={<Timer {...opened} />} afterword={<Afterword code={code} />} />
        <div class="options">
          <div class="card switches">
            <KindChoice kind={kind} onChange={setKind} />
            <button aria-busy={making} onClick={another}>
              {t().puzzle.another}
            </button>
            <a class="button" href="#/puzzle/daily">
              {t().puzzle.daily}
            </a>
            {making && <progress class="wide" aria-label={t().puzzle.making} />}
          </div>
        </div>
      </div>
      <Cards {...opened} kind={kind} />
      <PuzzleOnPaper {...opened} />
    </>
  );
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
  return why === 'wide' ? t().habit.tooWide(WIDEST) : t().habit.unopened[why];
}
