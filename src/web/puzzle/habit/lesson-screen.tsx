import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../../game/cell.js';
import { Grid } from '../../../game/grid.js';
import { Pencil } from '../../../puzzle/pencil.js';
import { givenMarks, type Line, type Mark, SHIP, UNKNOWN, WATER } from '../../../puzzle/puzzle.js';
import { classList } from '../../controls/class-list.js';
import { Icon } from '../../controls/icon.js';
import { t } from '../../language.js';
import { changeSettings, settings } from '../../settings.js';
import { goToNewPuzzle } from '../make-puzzle.js';
import { FleetToFind, PuzzlePicture } from '../puzzle-picture.js';
import { LESSON, SPARE, stepOf, STEPS } from './lesson-steps.js';

const AFTER_TAP = { [UNKNOWN]: WATER, [WATER]: SHIP, [SHIP]: UNKNOWN } as const;
const GRID = Grid.of(LESSON);

const stopOffering = (): void => changeSettings({ lessonSeen: true });

export function LessonOffer(): VNode | null {
  if (settings.value.lessonSeen) return null;
  function dismiss(): void {
    stopOffering();
    document.querySelector('main')?.focus();
  }
  return (
    <p class="lesson-offer">
      <a href="#/puzzle/lesson">
        <Icon name="book" />
        {t().habit.offer}
      </a>
      <button class="quiet" aria-label={t().dismiss} title={t().dismiss} onClick={dismiss}>
        ×
      </button>
    </p>
  );
}

/** A small puzzle, solved step by step with the player's own taps. */
export function LessonScreen(): VNode {
  const [marks, setMarks] = useState<readonly Mark[]>(givenMarks(LESSON));
  const [strayed, setStrayed] = useState(false);
  const step = stepOf(marks);
  const done = step ? STEPS.indexOf(step) : STEPS.length;
  const guided = step?.name === 'alone' ? undefined : step;
  const wanted = guided?.cells.filter((index) => marks[index] !== guided.mark);

  /** Takes only marks that belong to the step, so that the board always agrees with its words. */
  function write(next: readonly Mark[]): void {
    if (!step) return;
    const changed = [...next.keys()].filter((index) => next[index] !== marks[index]);
    const isOpen = (index: number): boolean =>
      step.cells.includes(index) || (SPARE.includes(index) && next[index] === WATER);
    const welcome = changed.length > 0 && changed.every(isOpen);
    setStrayed(!welcome);
    if (!welcome) return;
    if (stepOf(next)) return setMarks(next);
    setMarks(next.map((mark) => (mark === UNKNOWN ? WATER : mark)));
    stopOffering();
  }

  function tap(cell: Cell): void {
    const index = GRID.indexOf(cell);
    write(marks.with(index, AFTER_TAP[marks[index]]));
  }

  function fill(line: Line): void {
    const pencil = new Pencil(LESSON, marks);
    pencil.fill(line);
    write(pencil.marks);
  }

  return (
    <div class={classList('tutorial', !step && 'solved')}>
      <h1>{t().habit.lesson}</h1>
      <div class="card">
        <progress aria-label={t().habit.lesson} max={STEPS.length} value={done} />
        <div role="status">
          <p>{t().habit.steps[step?.name ?? 'done']}</p>
          {strayed && <p class="complaint">{t().habit.stray}</p>}
        </div>
        {!step && (
          <div class="buttons">
            <button class="primary" onClick={() => void goToNewPuzzle(6, 'easy')}>
              {t().puzzle.another}
            </button>
            <a class="button" href="#/puzzle/daily">
              {t().puzzle.daily}
            </a>
          </div>
        )}
      </div>
      <PuzzlePicture
        puzzle={LESSON}
        marks={marks}
        pointed={{ cells: wanted, lines: guided?.line && [guided.line] }}
        onCount={fill}
        controls={{ live: step !== undefined, onChoose: tap }}
      />
      <FleetToFind fleet={LESSON.fleet} found={new Pencil(LESSON, marks).ships} />
    </div>
  );
}
