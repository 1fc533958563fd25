import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import type { GameRecord } from '../../game/record.js';
import { otherSeat } from '../../game/shot.js';
import { targetingOf } from '../../game/view.js';
import { pictureOf } from '../../match/picture.js';
import { type Judgement } from '../../review/judgement.js';
import { wordAnswer, wordChance, wordRefusal } from '../../words/game.js';
import { wordFault } from '../../words/review.js';
import { Board } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { t } from '../language.js';

interface Props {
  readonly record: GameRecord;
  readonly shot: Judgement;
  readonly name: string;
}

/** The position before a shot, with the heat map under it. */
export function Replay({ record, shot, name }: Props): VNode {
  const known = targetingOf({ rules: record.rules, shots: record.shots.slice(0, shot.turnStart) }, shot.by);
  const fleet = record.winner === null ? undefined : record.fleets[otherSeat(shot.by)];
  const picture = pictureOf(known, {
    fleet,
    last: [shot.cell],
    chances: shot.chances,
    advised: [shot.best],
  });
  return (
    <>
      <Board {...drawPicture(picture, 'revealed')} label={t().shotNumber(shot.index + 1, record.shots.length)} />
      <p class="verdict" role="status">
        <b>{`${name}: ${wordAnswer(t(), shot)}.`}</b>{' '}
        {t().judged(wordChance(t(), shot.chance, shot.exact), shot.best, wordChance(t(), shot.bestChance, shot.exact))}{' '}
        {shot.fault && <span class="complaint">{wordFault(t(), shot.fault)}</span>}
      </p>
    </>
  );
}

/** The same position with the odds hidden, until the player finds a good shot. */
export function TryAgain({ record, shot }: Omit<Props, 'name'>): VNode {
  const known = targetingOf({ rules: record.rules, shots: record.shots.slice(0, shot.turnStart) }, shot.by);
  const [tried, setTried] = useState<{ cell: Cell; good: boolean; verdict: string }>();

  function attempt(cell: Cell): void {
    const aimed = known.checkAim([cell]);
    const chance = shot.chances[known.grid.indexOf(cell)];
    const good = aimed.ok && chance >= 0.6 * (shot.fault?.betterChance ?? shot.bestChance);
    const judge = good ? t().tryGood : t().tryPoor;
    const verdict = aimed.ok ? judge(cell, wordChance(t(), chance, shot.exact)) : wordRefusal(t(), aimed.refusal);
    setTried({ cell, good, verdict });
  }

  const picture = pictureOf(known, {
    last: tried && [tried.cell],
    ...(tried?.good && { chances: shot.chances, advised: [shot.best] }),
  });
  return (
    <>
      <Board {...drawPicture(picture, 'revealed')} label={t().tryAgain} onChoose={attempt} eager />
      <p class="verdict" role="status">
        {tried?.verdict ?? t().tryHow}
      </p>
    </>
  );
}
