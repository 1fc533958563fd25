import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { countKinds, largestVolley } from '../../game/rules.js';
import { cellsOf, type Heard } from '../../game/shot.js';
import { tellsTotals } from '../../game/turns.js';
import type { Adviser, News } from '../../play/adviser/adviser.js';
import { asksVolley, isFinished, targetingIn } from '../../play/adviser/notes.js';
import type { Outlook } from '../../play/adviser/work.js';
import type { Notes } from '../../storage/notes.js';
import { wordAdvice, wordAnswers, wordConflict } from '../../words/adviser.js';
import { rulesIntroduced, wordKind } from '../battle/rules-line.js';
import { CountChoice, Tick } from '../controls/choice.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { replace } from '../route.js';
import { changeSettings, settings } from '../settings.js';
import { AdviceMap } from './advice-map.js';
import { AnswerPad, TotalsPad } from './pads.js';

/** A game on a real board. The advised cell is chosen already, so most answers take one tap. */
export function RealBoard({ adviser }: { adviser: Adviser }): VNode {
  useEffect(() => adviser.keepThinking(), [adviser]);
  useEffect(() => {
    // Notes may bring their own labels, which hold until the player has chosen some for every board.
    if (adviser.notes.letterRows && settings.value.letterRows === undefined) changeSettings({ letterRows: true });
  }, [adviser]);
  const { notes, recalled } = adviser;
  const { outlook, news } = adviser.moment;
  const targeting = targetingIn(notes);
  const totals = tellsTotals(notes.rules);
  const contradiction = news?.type === 'refused' ? news : undefined;
  const afloat = countKinds(targeting.enemyAfloat).map(wordKind);

  function startAfresh(): void {
    void adviser.discard();
    replace('adviser');
  }

  const takeBackButton = (answer: Heard): VNode => (
    <button onClick={() => void adviser.takeBack(cellsOf(answer)[0])}>
      {t().adviser.takeBack(wordAnswers(t(), [answer]))}
    </button>
  );
  return (
    <div class="adviser">
      <h1 aria-live="polite">{headline(notes, outlook)}</h1>
      <AdviceMap adviser={adviser} />
      <div class="card adviser-controls">
        {recalled && takeBackButton(recalled)}
        {totals && !isFinished(notes) && <TotalsPad adviser={adviser} />}
{!totals && !recalled && !isFinished(notes) && <AnswerPad adviser={adviser} />}
        <p class={contradiction ? 'complaint' : 'small'} role="status">
          {news && wordNews(news)}
          {outlook?.odds.ok === false && ` ${t().adviser.noOdds}`}
        </p>
        {contradiction && <div class="buttons">{contradiction.conflict.map(takeBackButton)}</div>}
        <div class="buttons">
          <button aria-disabled={notes.answers.length === 0} onClick={() => void adviser.undo()}>
            {t().undo}
          </button>
          <ConfirmButton label={t().adviser.afresh} question={t().adviser.afreshSure} onConfirm={startAfresh} />
        </div>
        {asksVolley(notes.rules) && (
          <CountChoice
            label={t().adviser.volley}
            value={notes.volley}
            most={largestVolley(notes.rules)}
            onChange={(volley) => void adviser.setVolley(volley)}
          />
        )}
        <LetteringTick />
        {afloat.length > 0 && <p class="small">{t().adviser.afloat(t().format.list(afloat))}</p>}
        <p class="small">{rulesIntroduced(notes.rules)}</p>
      </div>
    </div>
  );
}

export function LetteringTick(): VNode {
  return <Tick label={t().adviser.letterRows} value={settings.value.letterRows ?? false} onChange={(letterRows) => changeSettings({ letterRows })} />;
}

function headline(notes: Notes, outlook: Outlook | undefined): string {
  if (isFinished(notes)) return t().adviser.allSunk(targetingIn(notes).answers.length);
  if (!outlook) return t().adviser.thinking;
  if (outlook.advice.length === 0) return t().adviser.title;
  return wordAdvice(t(), outlook.advice, notes.called.length > 0);
}

function wordNews(news: News): string {
  if (news.type !== 'refused') return t().adviser[news.type](wordAnswers(t(), news.answers));
  return `${wordConflict(t(), news.refused, news.conflict)} ${t().adviser.notNoted}`;
}
