import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import type { GameRecord } from '../../game/record.js';
import { otherSeat } from '../../game/shot.js';
import { gradeOf, type Judgement } from '../../review/judgement.js';
import { wordAnswer, wordChance, wordRefusal } from '../../words/game.js';
import { wordLesson } from '../../words/review.js';
import { background } from '../background.js';
import { t } from '../language.js';
import { GradeSign } from './grades.js';
import { Position } from './position.js';

interface Props {
  readonly record: GameRecord;
  readonly shot: Judgement;
}

/** The position before a shot, with the heat map under it, and the cause and the better cell if it was costly. */
export function Replay({ record, shot, name, label }: Props & { name: string; label: string }): VNode {
  const { cell, cost, chance, chances, exact, fault } = shot;
  const fleet = record.winner === null ? undefined : record.fleets[otherSeat(shot.by)];
  const overlays = { fleet, last: [cell], chances, advised: [fault?.better], causes: fault?.because };
  const keys = [
    ['last', t().keyShot],
    fault?.because.length && ['cause', t().keyCause],
    fault && ['best', t().keyBetter],
    shot.volley.length > 1 && ['called', t().keyVolley],
  ];
  return (
    <>
      <Position record={record} shot={shot} overlays={overlays} label={label} />
      <ul class="legend small" aria-hidden="true">
        {keys.filter(Array.isArray).map(([shape, meaning]) => (
          <li>
            <span class={`sample ${shape}`} /> {meaning}
          </li>
        ))}
      </ul>
      <p class="verdict" role="status">
        <GradeSign cost={cost} /> <b>{`${name}: ${wordAnswer(t(), shot)} · ${t().grades[gradeOf(cost)]}`}</b>
        <br />
        {wordLesson(t(), shot)} {t().itsChance(wordChance(t(), chance, exact))}{' '}
        {fault && t().betterWas(fault.better, wordChance(t(), fault.betterChance, exact))}
      </p>
    </>
  );
}

interface Attempt {
  readonly cell: Cell;
  readonly judged: Awaited<ReturnType<typeof background.judgeTry>>;
}

/** The same position with the odds hidden, until the player finds a sound shot. A poor try brings the cause as a clue. */
export function TryAgain({ record, shot }: Props): VNode {
  const [tried, setTried] = useState<Attempt>();
  const latest = useRef<Cell>(undefined);

  async function attempt(cell: Cell): Promise<void> {
    latest.current = cell;
    const judged = await background.judgeTry(record, shot.index, cell);
    if (latest.current === cell) setTried({ cell, judged });
  }

  function wordAttempt({ cell, judged }: Attempt): string {
    if (!judged.ok) return wordRefusal(t(), judged.refusal);
    const chance = wordChance(t(), shot.chances[Grid.of(record.rules).indexOf(cell)], shot.exact);
    return judged.value.sound ? t().tryGood(cell, chance) : t().tryPoor(cell, chance);
  }

  const found = tried?.judged.ok && tried.judged.value.sound;
  const overlays = {
    last: tried && [tried.cell],
    chances: found ? shot.chances : undefined,
    causes: tried?.judged.ok ? shot.fault?.because : undefined,
  };
  const how = shot.volley.length > 1 ? t().tryInVolley : t().tryHow;
  return (
    <>
      <Position
        record={record}
        shot={shot}
        overlays={overlays}
        label={t().tryAgain}
        onChoose={(cell) => void attempt(cell)}
        eager
      />
      <p class="verdict" role="status">
        {tried ? wordAttempt(tried) : how}
      </p>
    </>
  );
}
