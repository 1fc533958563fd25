import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { countKinds, largestVolley } from '../../game/rules.js';
import { tellsTotals } from '../../game/turns.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { asksVolley, isFinished, reopenedApart, targetingIn } from '../../play/adviser/notes.js';
import type { Outlook } from '../../play/adviser/work.js';
import type { Notes } from '../../storage/notes.js';
import { wordAdvice, wordWhy } from '../../words/adviser.js';
import { rulesIntroduced, wordKind } from '../battle/rules-line.js';
import { CountChoice } from '../controls/choice.js';
import { ConfirmButton } from '../controls/buttons.js';
import { LetteringTick } from '../controls/lettering-tick.js';
import { t } from '../language.js';
import { replace } from '../route.js';
import { changeSettings, settings } from '../settings.js';
import { AdviceMap } from './advice-map.js';
import { EarlierReports, LatestNews, TakeBackButton } from './mending.js';
import { AnswerPad, promptFor, TotalsPad } from './pads.js';

/** A game on a real board. The advised cell is chosen already, so most answers take one tap. */
export function RealBoard({ adviser }: { adviser: Adviser }): VNode {
  useEffect(() => adviser.keepThinking(), [adviser]);
  useEffect(() => {
    // Notes may bring their own labels, which hold until the player has chosen some for every board.
    if (adviser.notes.letterRows && settings.value.letterRows === undefined) changeSettings({ letterRows: true });
  }, [adviser]);
  const { notes, recalled } = adviser;
  const { outlook } = adviser.moment;
  const targeting = targetingIn(notes);
  const totals = tellsTotals(notes.rules);
  const finished = isFinished(notes);
  const afloat = countKinds(targeting.enemyAfloat).map(wordKind);

  function startAfresh(): void {
    void adviser.discard();
    replace('adviser');
  }

  return (
    <div class="adviser">
      <h1 aria-live="polite">{headline(notes, outlook)}</h1>
      <AdviceMap adviser={adviser} />
      <div class="card adviser-controls">
        <div class="adviser-prompt">
          {recalled ? (
            <TakeBackButton adviser={adviser} heard={recalled} />
          ) : (
            <p aria-live="polite">{!finished && promptFor(adviser)}</p>
          )}
          <button aria-disabled={notes.answers.length === 0} onClick={(click) => void adviser.press('undo', click)}>
            {t().undo}
          </button>
        </div>
        {!totals && !recalled && !finished && <AnswerPad adviser={adviser} />}
        <LatestNews adviser={adviser} />
        {totals && !finished && <TotalsPad adviser={adviser} />}
        {outlook?.hint && <p class="small">{wordWhy(t(), outlook.hint)}</p>}
        {totals && notes.answers.length > 0 && <EarlierReports adviser={adviser} />}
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
        <div class="buttons">
          <ConfirmButton label={t().adviser.afresh} question={t().adviser.afreshSure} onConfirm={startAfresh} />
        </div>
      </div>
    </div>
  );
}

function headline(notes: Notes, outlook: Outlook | undefined): string {
  if (isFinished(notes)) return t().adviser.allSunk(targetingIn(notes).answers.length);
  const reopened = reopenedApart(notes, outlook?.advice ?? notes.called);
  if (reopened.length > 0) return wordAdvice(t(), reopened, true);
  if (notes.called.length > 0) return wordAdvice(t(), notes.called, true);
  if (!outlook) return t().adviser.thinking;
  if (outlook.advice.length === 0) return t().adviser.title;
  return wordAdvice(t(), outlook.advice, false);
}
