import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import type { GameRecord } from '../../game/record.js';
import { otherSeat } from '../../game/shot.js';
import { targetingOf } from '../../game/view.js';
import { COSTLY_BELOW, type Judgement } from '../../review/judgement.js';
import { t } from '../messages.js';
import { percent, wordAnswer, wordRefusal } from '../wording.js';
import { Board } from '../board/board.js';
import { pictureOf } from '../board/draw-picture.js';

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
    tone: 'revealed',
    last: [shot.cell],
    chances: shot.chances,
    best: shot.best,
  });
  return (
    <>
      <Board {...picture} label={t.shotNumber(shot.index + 1, record.shots.length)} />
      <p class="verdict" role="status">
        <b>{`${name}: ${wordAnswer(shot)}.`}</b>{' '}
        {t.judged(percent(shot.chance, shot.exact), shot.best, percent(shot.bestChance, shot.exact))}{' '}
        {shot.fault && <span class="complaint">{t.faults[shot.fault.code]}</span>}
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
    const good = aimed.ok && chance >= COSTLY_BELOW * (shot.fault?.betterChance ?? shot.bestChance);
    setTried({
      cell,
      good,
      verdict: aimed.ok
        ? (good ? t.tryGood : t.tryPoor)(cell, percent(chance, shot.exact))
        : wordRefusal(aimed.refusal),
    });
  }

  const picture = pictureOf(known, {
    last: tried && [tried.cell],
    ...(tried?.good && { chances: shot.chances, best: shot.best }),
  });
  return (
    <>
      <Board {...picture} label={t.tryAgain} onChoose={attempt} eager />
      <p class="verdict" role="status">
        {tried?.verdict ?? t.tryHow}
      </p>
    </>
  );
}
