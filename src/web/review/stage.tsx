import type { Ref, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameRecord } from '../../game/record.js';
import type { Judgement } from '../../review/judgement.js';
import { t } from '../language.js';
import { Replay, TryAgain } from './replay.js';

interface Props {
  readonly record: GameRecord;
  readonly shot: Judgement;
  readonly name: string;
  /** The shot's place among those that were judged, and their number. */
  readonly place: number;
  readonly count: number;
  readonly trying: boolean;
  readonly goTo: (place: number) => void;
  readonly frame: Ref<HTMLDivElement>;
}

/** The board, and the controls that step through the game. */
export function Stage({ record, shot, name, place, count, trying, goTo, frame }: Props): VNode {
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => (trying ? () => slider.current?.focus({ preventScroll: true }) : undefined), [trying]);
  const label = t().shotNumber(place + 1, count);

  if (trying)
    return (
      <div ref={frame} class="stage">
        <TryAgain key={place} record={record} shot={shot} />
        <button onClick={() => goTo(place)}>{t().showOdds}</button>
      </div>
    );
  return (
    <div ref={frame} class="stage">
      <Replay record={record} shot={shot} name={name} label={label} />
      <div class="stepper">
        <button aria-label={t().previous} onClick={() => goTo(place - 1)}>
          ‹
        </button>
        <input
          ref={slider}
          type="range"
          aria-label={label}
          min={1}
          max={count}
          value={place + 1}
          onInput={({ currentTarget }) => goTo(Number(currentTarget.value) - 1)}
        />
        <button aria-label={t().next} onClick={() => goTo(place + 1)}>
          ›
        </button>
        <span class="small" aria-hidden="true">{`${place + 1}/${count}`}</span>
      </div>
    </div>
  );
}
