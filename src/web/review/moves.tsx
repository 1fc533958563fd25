import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SeatNumber } from '../../game/shot.js';
import { inHindsight, type Judgement } from '../../review/judgement.js';
import { wordAnswer } from '../../words/game.js';
import { t } from '../language.js';
import { GradeSign, moveLabel } from './grades.js';

interface Props {
  readonly judgements: readonly Judgement[];
  readonly seats: readonly SeatNumber[];
  readonly names: readonly string[];
  /** The shot on the board. */
  readonly current: number;
  readonly show: (index: number) => void;
  /** Like `show`, but the page stays where it is. */
  readonly stepTo: (index: number) => void;
}

const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** A column of shots for each side. Each column is one tab stop, with arrow keys inside. */
export function Moves({ judgements, seats, names, current, show, stepTo }: Props): VNode {
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the page as well.
    const list = sheet.current!;
    const { offsetTop, offsetHeight } = list.querySelector<HTMLElement>('[aria-current]')!;
    list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
  }, [current]);

  function drawColumn(seat: SeatNumber): VNode {
    const own = judgements.filter(({ by }) => by === seat);
    const stop = own.findLast(({ index }) => index <= current) ?? own[0];

    function onKeyDown(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const next = Math.max(0, Math.min(own.length - 1, own.indexOf(stop) + step));
      stepTo(own[next].index);
      (event.currentTarget as HTMLElement).querySelectorAll('button')[next].focus();
    }

    return (
      <ol aria-label={names[seat]} onKeyDown={onKeyDown}>
        {own.map((shot, place) => (
          <li>
            <button
              class="quiet"
              aria-label={moveLabel(names[seat], shot)}
              aria-current={shot.index === current || undefined}
              tabIndex={shot === stop ? 0 : -1}
              onClick={() => show(shot.index)}
            >
              <span class="small">{place + 1}</span>
              <span class={`answer ${inHindsight(shot).outcome}`}>
                {wordAnswer(t(), { ...inHindsight(shot), ship: undefined })}
              </span>
              {shot.fault && <span class="small">{t().format.signed(shot.cost)}</span>}
              <GradeSign cost={shot.cost} />
            </button>
          </li>
        ))}
      </ol>
    );
  }

  return (
    <section class="card moves">
      <h2>{t().moves}</h2>
      <div class="columns small" aria-hidden="true">
        {seats.map((seat) => (
          <span>{names[seat]}</span>
        ))}
      </div>
      <div ref={sheet} class="columns scroller">
        {seats.map(drawColumn)}
      </div>
    </section>
  );
}
