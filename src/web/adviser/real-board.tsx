import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { countKinds, largestVolley } from '../../game/rules.js';
import { type Answer, OUTCOMES } from '../../game/shot.js';
import type { Adviser, News } from '../../play/adviser/adviser.js';
import { isFinished, relabel, relabelAnswers, targetingIn } from '../../play/adviser/notes.js';
import type { Outlook } from '../../play/adviser/work.js';
import type { Notes } from '../../storage/notes.js';
import { wordAdvice, wordAnswers, wordConflict } from '../../words/adviser.js';
import { wordAnswer } from '../../words/game.js';
import { rulesIntroduced, wordKind } from '../battle/rules-line.js';
import { CountChoice, Tick } from '../controls/choice.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { replace } from '../route.js';
import { AdviceMap } from './advice-map.js';

/** A game on a real board. The advised cell is chosen already, so most answers take one tap. */
export function RealBoard({ adviser }: { adviser: Adviser }): VNode {
  useEffect(() => adviser.keepThinking(), [adviser]);
  const { notes, chosen } = adviser;
  const { outlook, news } = adviser.moment;
  const targeting = targetingIn(notes);
  const known = chosen && targeting.answerAt(chosen);
  const contradiction = news?.type === 'refused' ? news : undefined;
  const afloat = countKinds(targeting.enemyAfloat).map(wordKind);

  function startAfresh(): void {
    void adviser.discard();
    replace('adviser');
  }

  const takeBackButton = (answer: Answer): VNode => (
    <button onClick={() => void adviser.takeBack(answer.cell)}>
      {t().adviser.takeBack(wordAnswers(t(), relabelAnswers(notes, [answer])))}
    </button>
  );
  return (
    <div class="adviser">
      <h1 aria-live="polite">{headline(notes, outlook)}</h1>
      <AdviceMap adviser={adviser} />
      <div class="card adviser-controls">
        {known && takeBackButton(known)}
        {!known && !isFinished(notes) && <AnswerPad adviser={adviser} />}
        <p class={contradiction ? 'complaint' : 'small'} role="status">
          {news && wordNews(notes, news)}
          {outlook?.odds.ok === false && ` ${t().adviser.noOdds}`}
        </p>
        {contradiction && <div class="buttons">{contradiction.conflict.map(takeBackButton)}</div>}
        <div class="buttons">
          <button aria-disabled={notes.answers.length === 0} onClick={() => void adviser.undo()}>
            {t().undo}
          </button>
          <ConfirmButton label={t().adviser.afresh} question={t().adviser.afreshSure} onConfirm={startAfresh} />
        </div>
        {notes.rules.turns === 'salvo' && (
          <CountChoice
            label={t().adviser.volley}
            value={notes.volley}
            most={largestVolley(notes.rules)}
            onChange={(volley) => void adviser.setVolley(volley)}
          />
        )}
        <Tick
          label={t().adviser.letterRows}
          value={notes.letterRows}
          onChange={(on) => void adviser.setLetterRows(on)}
        />
        {afloat.length > 0 && <p class="small">{t().adviser.afloat(t().format.list(afloat))}</p>}
        <p class="small">{rulesIntroduced(notes.rules)}</p>
      </div>
    </div>
  );
}

/** Miss, hit or sunk, and then the ship if that is in question. The three stay put, so the keyboard keeps its place. */
function AnswerPad({ adviser }: { adviser: Adviser }): VNode {
  const { notes, chosen } = adviser;
  const { question } = adviser.moment;

  function prompt(): string {
    if (!chosen) return t().adviser.thinking;
    const cell = relabel(notes, chosen);
    return question ? t().adviser.whichShip(wordAnswer(t(), { ...question.about, cell })) : t().adviser.answerFor(cell);
  }

  return (
    <div class="answer-pad">
      <p aria-live="polite">{prompt()}</p>
      <div class="buttons outcomes">
        {OUTCOMES.map((outcome) => (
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

function headline(notes: Notes, outlook: Outlook | undefined): string {
  if (isFinished(notes)) return t().adviser.allSunk(notes.answers.length);
  if (!outlook) return t().adviser.thinking;
  if (outlook.advice.length === 0) return t().adviser.title;
  const labels = outlook.advice.map((cell) => relabel(notes, cell));
  return wordAdvice(t(), labels, notes.called.length > 0);
}

function wordNews(notes: Notes, news: News): string {
  if (news.type !== 'refused') return t().adviser[news.type](wordAnswers(t(), relabelAnswers(notes, news.answers)));
  const [refused, ...conflict] = relabelAnswers(notes, [news.refused, ...news.conflict]);
  return `${wordConflict(t(), refused, conflict)} ${t().adviser.notNoted}`;
}
