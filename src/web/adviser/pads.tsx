import type { VNode } from 'preact';
import { countKinds } from '../../game/rules.js';
import { timesIn } from '../../knowledge/fates.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { outcomesUnder, targetingIn } from '../../play/adviser/notes.js';
import { withHits, withShip } from '../../play/adviser/totals.js';
import { wordAnswer } from '../../words/game.js';
import { t } from '../language.js';

/** Miss, hit or sunk, and then the ship if that is in question. The three stay put, so the keyboard keeps its place. */
export function AnswerPad({ adviser }: { adviser: Adviser }): VNode {
  const { notes, chosen } = adviser;
  const { question } = adviser.moment;

  function prompt(): string {
    if (!chosen) return t().adviser.thinking;
    return question ? t().adviser.whichShip(wordAnswer(t(), question.about)) : t().adviser.answerFor(t().cell(chosen));
  }

  return (
    <div class="answer-pad">
      <p aria-live="polite">{prompt()}</p>
      <div class="buttons outcomes">
        {outcomesUnder(notes.rules).map((outcome) => (
          <button
            class={outcome === question?.about.outcome ? 'primary' : ''}
            aria-disabled={!chosen}
            onClick={() => void adviser.answer(outcome)}
          >
            {t().adviser.outcomes[outcome]}
          </button>
        ))}
      </div>
      {question && (
        <div class="buttons">
          {question.choices.map((answer) => (
            <button onClick={() => void adviser.report([answer])}>
              {answer.ship ? t().ship(answer.ship) : t().adviser.notTold}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** How many of a volley hit and, if any did, the ships that the rules name. */
export function TotalsPad({ adviser }: { adviser: Adviser }): VNode {
  const { notes, aimed, totals } = adviser;
  const { reveal } = notes.rules;
  const afloat = countKinds(targetingIn(notes).enemyAfloat);
  const counts = Array.from({ length: notes.volley + 1 }, (_, hits) => hits);

  function shipButtons(list: 'struck' | 'sunk', label: string): VNode {
    return (
      <div class="buttons" role="group" aria-label={label}>
        <span class="small">{label}</span>
        {afloat.map(({ name, size, count }) => {
          const times = timesIn(totals[list], name);
          const most = list === 'sunk' ? count : count * size;
          return (
            <button aria-pressed={times > 0} onClick={() => adviser.enterTotals(withShip(totals, list, name, most))}>
              {times > 1 ? `${t().ship(name)} ×${times}` : t().ship(name)}
            </button>
          );
        })}
      </div>
    );
  }

  return (
    <div class="answer-pad">
      <p aria-live="polite">{adviser.moment.outlook ? t().adviser.totalsFor(aimed.map(t().cell).join(' ') || '…') : t().adviser.thinking}</p>
      <div class="buttons outcomes" role="group" aria-label={t().adviser.howManyHits}>
        <span class="small">{t().adviser.howManyHits}</span>
        {counts.map((hits) => (
          <button aria-pressed={hits === totals.hits} onClick={() => adviser.enterTotals(withHits(totals, hits))}>
            {hits}
          </button>
        ))}
      </div>
      {!!totals.hits && reveal === 'hit' && shipButtons('struck', t().adviser.shipsStruck)}
      {!!totals.hits && reveal !== 'never' && shipButtons('sunk', t().adviser.shipsSunk)}
      <button class="primary" aria-disabled={!adviser.drafted} onClick={() => void adviser.reportTotals()}>
        {t().adviser.recordVolley}
      </button>
    </div>
  );
}
