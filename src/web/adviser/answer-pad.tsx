import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { type Answer, type Outcome, OUTCOMES } from '../../game/shot.js';
import { choicesFor } from '../../play/adviser/choices.js';
import { relabel } from '../../play/adviser/labels.js';
import { type Notes, targetingIn } from '../../play/adviser/notes.js';
import { wordAnswer } from '../../words/game.js';
import { t } from '../language.js';

interface Props {
  readonly notes: Notes;
  /** Missing while there is no advice yet, and no cell is tapped. */
  readonly cell: Cell | undefined;
  readonly onAnswer: (answer: Answer) => void;
}

/** Miss, hit or sunk, and then the ship if that is in question. The three stay put, so the keyboard keeps its place. */
export function AnswerPad({ notes, cell, onAnswer }: Props): VNode {
  const [asked, setAsked] = useState<Answer>();
  const targeting = targetingIn(notes);
  const asking = asked?.cell === cell ? asked : undefined;

  function give(answer: Answer): void {
    setAsked(undefined);
    onAnswer(answer);
  }

  function choose(outcome: Outcome): void {
    if (!cell) return;
    const choices = choicesFor(targeting, cell, outcome);
    if (choices.length === 1) give(choices[0]);
    else setAsked({ cell, outcome });
  }

  function question(): string {
    if (!cell) return t().adviser.thinking;
    const label = relabel(notes, cell);
    return asking ? t().adviser.whichShip(wordAnswer(t(), { ...asking, cell: label })) : t().adviser.answerFor(label);
  }

  return (
    <div class="answer-pad">
      <p aria-live="polite">{question()}</p>
      <div class="buttons outcomes">
        {OUTCOMES.map((outcome) => (
          <button
            class={outcome === asking?.outcome ? 'primary' : ''}
            aria-disabled={!cell}
            onClick={() => choose(outcome)}
          >
            {t().adviser.outcomes[outcome]}
          </button>
        ))}
      </div>
      {asking && (
        <div class="buttons">
          {choicesFor(targeting, asking.cell, asking.outcome).map((answer) => (
            <button onClick={() => give(answer)}>{t().ship(answer.ship!)}</button>
          ))}
          {asking.outcome === 'hit' && <button onClick={() => give(asking)}>{t().adviser.notTold}</button>}
        </div>
      )}
    </div>
  );
}
