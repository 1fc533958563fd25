import type { Ref, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Grid } from '../../game/grid.js';
import type { GameRecord } from '../../game/record.js';
import { countKinds } from '../../game/rules.js';
import { isOver } from '../../game/score.js';
import { isReport, otherSeat } from '../../game/shot.js';
import type { TargetingGrid } from '../../game/targeting-grid.js';
import { knownBefore, type Overlays, pictureBefore } from '../../play/picture.js';
import type { Attempt, Walkthrough } from '../../play/review/walkthrough.js';
import { gradeOf, inHindsight, type Judgement } from '../../review/judgement.js';
import { wordAnswer, wordChance, wordRefusal, wordTotals } from '../../words/game.js';
import { wordLesson } from '../../words/review.js';
import { wordKind } from '../battle/rules-line.js';
import { Board, type BoardProps } from '../board/board.js';
import { drawPicture, marksFor } from '../board/draw-picture.js';
import { Stepper } from '../controls/stepper.js';
import { t } from '../language.js';
import { GradeSign } from './grades.js';

interface Props {
  readonly walk: Walkthrough;
  readonly name: string;
  readonly goTo: (place: number) => void;
  readonly frame: Ref<HTMLDivElement>;
}

/** The board, and the controls that step through the game. */
export function Stage({ walk, name, goTo, frame }: Props): VNode {
  const { place, count, trying } = walk;
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => (trying ? () => slider.current?.focus({ preventScroll: true }) : undefined), [trying]);
  const label = t().shotNumber(place + 1, count);

  if (trying)
    return (
      <div ref={frame} class="stage">
        <TryAgain key={place} walk={walk} />
        <button onClick={() => goTo(place)}>{t().showOdds}</button>
      </div>
    );
  return (
    <div ref={frame} class="stage">
      <JudgedShot walk={walk} name={name} label={label} />
      <Stepper label={label} at={place + 1} least={1} most={count} goTo={(at) => goTo(at - 1)} slider={slider} />
    </div>
  );
}

/** The position before a shot, with the heat map under it, and the cause and the better cell if it was costly. */
function JudgedShot({ walk, name, label }: { walk: Walkthrough; name: string; label: string }): VNode {
  const { game, shot } = walk;
  const { record } = game;
  const { cell, cost, chance, chances, exact, fault } = shot;
  const fleet = isOver(record) ? record.fleets[otherSeat(shot.by)] : undefined;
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
        <GradeSign cost={cost} />{' '}
        <b>{`${name}: ${wordAnswer(t(), inHindsight(shot))} · ${t().grades[gradeOf(cost)]}`}</b>
        <br />
        {wordLesson(t(), shot)} {t().itsChance(wordChance(t(), chance, exact))}{' '}
        {fault && t().betterWas(t().cell(fault.better), wordChance(t(), fault.betterChance, exact))}
      </p>
    </>
  );
}

/** The same position with the odds hidden, until the player finds a sound shot. A poor try brings the cause as a clue. */
function TryAgain({ walk }: { walk: Walkthrough }): VNode {
  const { game, shot, attempt: tried } = walk;
  const { record } = game;

  function wordAttempt({ cell, judged }: Attempt): string {
    if (!judged.ok) return wordRefusal(t(), judged.refusal);
    const chance = wordChance(t(), shot.chances[Grid.of(record.rules).indexOf(cell)], shot.exact);
    return judged.value.sound ? t().tryGood(t().cell(cell), chance) : t().tryPoor(t().cell(cell), chance);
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
        onChoose={(cell) => void walk.tryCell(cell)}
        eager
      />
      <p class="verdict" role="status">
        {tried ? wordAttempt(tried) : how}
      </p>
    </>
  );
}

/** The totals told so far, under the numbers that the board gives their volleys. */
function Reports({ known }: { known: TargetingGrid }): VNode | null {
  const reports = known.heard.filter(isReport);
  if (reports.length === 0) return null;
  return (
    <ul class="afloat small">
      {reports.map((report, index) => (
        <li>
          <b>{index + 1}</b> {wordTotals(t(), report)}
        </li>
      ))}
    </ul>
  );
}

interface PositionProps extends Pick<BoardProps, 'label' | 'onChoose' | 'eager'> {
  readonly record: GameRecord;
  readonly shot: Judgement;
  readonly overlays: Overlays;
}

/** All that a shooter knew before a shot: the answers, whose hits they were, the ships afloat and the rest of the volley. */
function Position({ record, shot, overlays, ...board }: PositionProps): VNode {
  const known = knownBefore(record, shot);
  const picture = pictureBefore(record, shot, overlays);
  // The picture's own names may come from the revealed fleet, which the shooter did not know.
  const wounds = picture.squares.flatMap(({ cell, mark }) => (mark === 'hit' && known.answerAt(cell)) || []);
  const drawn = drawPicture(picture, 'revealed');
  const afloat = known.enemyAfloat.length;
  const markOf = marksFor(record.rules);

  const look: BoardProps['look'] = (cell, index) => {
    const ship = wounds.find((wound) => wound.cell === cell)?.ship;
    return { ...drawn.look(cell, index), ...(ship && { text: markOf(ship) }) };
  };

  return (
    <>
      <Board {...drawn} look={look} {...board} />
      <Reports known={known} />
      <ul class="afloat small">
        <li>{record.rules.reveal === 'never' ? t().afloatAtMost(afloat) : t().afloat(afloat)}</li>
        {countKinds(known.enemyAfloat).map((kind) => {
          const hits = wounds.filter(({ ship }) => ship === kind.name).map(({ cell }) => t().cell(cell));
          return (
            <li>
              {wordKind(kind)}
              {hits.length > 0 && <b>{` ${t().hitAt(t().format.list(hits))}`}</b>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
