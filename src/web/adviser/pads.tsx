import type { VNode } from 'preact';
import { countKinds } from '../../game/rules.js';
import { tellsTotals } from '../../game/turns.js';
import { timesIn } from '../../knowledge/fates.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { lookalikeShips, outcomesUnder, targetingIn } from '../../play/adviser/notes.js';
import { withHits, withShip } from '../../play/adviser/totals.js';
import { sized } from '../../words/adviser.js';
import { wordAnswer } from '../../words/game.js';
import { wordKind } from '../battle/rules-line.js';
import { t } from '../language.js';

/** Says which cells the next entry will land on. */
export function promptFor({ notes, aimed, moment }: Adviser): string {
  const cells = aimed.map(t().cell).join(' ');
  if (!cells && !moment.outlook) return t().adviser.thinking;
  if (tellsTotals(notes.rules)) return t().adviser.totalsFor(cells || '…');
  if (moment.question) return t().adviser.whichShip(wordAnswer(t(), moment.question.about));
  return cells && t().adviser.answerFor(t().cell(aimed[0]));
}

/** Miss, hit or sunk, and then the ship if that is in question. The three stay put, so the keyboard keeps its place. */
export function AnswerPad({ adviser }: { adviser: Adviser }): VNode {
  const { notes, chosen } = adviser;
  const { question } = adviser.moment;

  return (
    <div class="answer-pad">
      <div class="buttons outcomes">
        {outcomesUnder(notes.rules).map((outcome) => (
          <button
            aria-pressed={question && outcome === question.about.outcome}
            aria-disabled={!chosen}
            onClick={(click) => void adviser.press(outcome, click)}
          >
            {t().adviser.outcomes[outcome]}
          </button>
        ))}
      </div>
      {question && (
        <div class="buttons">
          {question.choices.map((answer) => (
            <button onClick={() => void adviser.report([answer])}>
              {answer.ship ? sized(t(), notes.rules).ship(answer.ship) : t().adviser.notTold}
            </button>
          ))}
        </div>
      )}
      {question &&
        lookalikeShips(notes.rules).map(({ ship, preset }) => (
          <p class="small">{t().adviser.otherName(t().ship(ship), t().presets[preset])}</p>
        ))}
    </div>
  );
}

/** How many of a volley hit and, if any did, the ships that the rules name. */
export function TotalsPad({ adviser }: { adviser: Adviser }): VNode {
  const { notes, totals } = adviser;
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
              {wordKind({ name, size, count: times })}
            </button>
          );
        })}
      </div>
    );
  }

  return (
    <div class="answer-pad">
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
