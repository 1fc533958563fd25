import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { countKinds } from '../../game/rules.js';
import type { Answer } from '../../game/shot.js';
import type { Outlook } from '../../play/adviser/adviser.js';
import { relabel, relabelAnswers } from '../../play/adviser/labels.js';
import { isFinished, largestVolley, type Notes, targetingIn, withVolley } from '../../play/adviser/notes.js';
import { wordAdvice, wordAnswers, wordConflict } from '../../words/adviser.js';
import { rulesIntroduced, wordKind } from '../battle/rules-line.js';
import { Choice } from '../controls/choice.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import { t } from '../language.js';
import { replace } from '../route.js';
import { keepNotes, realBoards } from '../storage/notes.js';
import { AdviceMap } from './advice-map.js';
import { AnswerPad } from './answer-pad.js';
import { LetterRowsSwitch } from './letter-rows-switch.js';
import { type News, positionOf, useAdviser } from './use-adviser.js';

/** A game on a real board. The advised cell is chosen already, so most answers take one tap. */
export function RealBoard({ id, notes }: { id: string; notes: Notes }): VNode {
  const { outlook, news, dismiss, report, takeBack } = useAdviser(id, notes);
  const [tapped, setTapped] = useState<{ cell: Cell; position: string }>();
  const targeting = targetingIn(notes);
  const position = positionOf(notes);
  const chosen = tapped?.position === position ? tapped.cell : outlook?.advice[0];
  const known = chosen && targeting.answerAt(chosen);
  const contradiction = news?.type === 'refused' ? news : undefined;
  const last = notes.answers.at(-1);
  const afloat = countKinds(targeting.enemyAfloat).map(wordKind);

  function choose(cell: Cell): void {
    setTapped({ cell, position });
    dismiss();
  }

  function startAfresh(): void {
    realBoards.remove(id);
    replace('adviser');
  }

  const takeBackButton = (answer: Answer): VNode => (
    <button onClick={() => takeBack(answer.cell)}>
      {t().adviser.takeBack(wordAnswers(t(), relabelAnswers(notes, [answer])))}
    </button>
  );
  return (
    <div class="adviser">
      <h1 aria-live="polite">{headline(notes, outlook)}</h1>
      <AdviceMap notes={notes} outlook={outlook} contradiction={contradiction} chosen={chosen} onChoose={choose} />
      <div class="card adviser-controls">
        {known && takeBackButton(known)}
        {!known && !isFinished(notes) && <AnswerPad notes={notes} cell={chosen} onAnswer={report} />}
        <p class={contradiction ? 'complaint' : 'small'} role="status">
          {news && wordNews(notes, news)}
          {outlook?.odds.ok === false && ` ${t().adviser.noOdds}`}
        </p>
        {contradiction && <div class="buttons">{contradiction.conflict.map(takeBackButton)}</div>}
        <div class="buttons">
          <button aria-disabled={!last} onClick={() => last && takeBack(last.cell)}>
            {t().undo}
          </button>
          <ConfirmButton label={t().adviser.afresh} question={t().adviser.afreshSure} onConfirm={startAfresh} />
        </div>
        {notes.rules.turns === 'salvo' && (
          <Choice
            label={t().adviser.volley}
            value={notes.volley}
            options={Array.from({ length: largestVolley(notes.rules) }, (_, index) => index + 1)}
            names={String}
            onChange={(volley) => keepNotes(id, withVolley(notes, volley))}
          />
        )}
        <LetterRowsSwitch on={notes.letterRows} onChange={(letterRows) => keepNotes(id, { ...notes, letterRows })} />
        {afloat.length > 0 && <p class="small">{t().adviser.afloat(t().format.list(afloat))}</p>}
        <p class="small">{rulesIntroduced(notes.rules)}</p>
      </div>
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
