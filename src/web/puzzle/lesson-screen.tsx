import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cellAt } from '../../game/cell.js';
import { Lesson } from '../../play/puzzle/lesson.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { changeSettings, settings } from '../settings.js';
import { PuzzlePlay } from './puzzle-play.js';
import { context, goToNewPuzzle } from './solver.js';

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
        {t().puzzle.offer}
      </a>
      <button class="quiet" aria-label={t().dismiss} title={t().dismiss} onClick={dismiss}>
        ×
      </button>
    </p>
  );
}

export function LessonScreen(): VNode {
  const [lesson] = useState(() => new Lesson(context));
  const { session, step, wrongCell } = lesson;
  const wrong = wrongCell === undefined || session.remark ? '' : t().hints.wrong(cellAt(session.puzzle, wrongCell));
  useLayoutEffect(() => {
    if (session.solved) stopOffering();
  }, [session.solved]);

  return (
    <div class="solitaire tutorial">
      <div class="puzzle-heading">
        <h1>{t().puzzle.lesson}</h1>
        <progress aria-label={t().puzzle.lesson} value={lesson.progress} />
      </div>
      <PuzzlePlay session={session} guide={{ ...step, text: `${t().puzzle.lessonSteps[step.name]} ${wrong}` }}>
        <div class="buttons">
          <button class="primary" onClick={() => void goToNewPuzzle(6, 'easy')}>
            {t().puzzle.another}
          </button>
          <a class="button" href="#/puzzle/daily">
            {t().puzzle.daily}
          </a>
        </div>
      </PuzzlePlay>
    </div>
  );
}
