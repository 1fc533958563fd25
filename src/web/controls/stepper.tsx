import type { Ref, VNode } from 'preact';
import { t } from '../language.js';
import './stepper.css';

interface Props {
  readonly label: string;
  readonly at: number;
  readonly least: number;
  readonly most: number;
  /** May be asked for a step beyond either end. */
  readonly goTo: (place: number) => void;
  readonly slider?: Ref<HTMLInputElement>;
}

/** A slider through a game, between the buttons for one step back and one forward. */
export function Stepper({ label, at, least, most, goTo, slider }: Props): VNode {
  return (
    <div class="stepper">
      <button aria-label={t().previous} onClick={() => goTo(at - 1)}>
        ‹
      </button>
      <input
        ref={slider}
        type="range"
        aria-label={label}
        min={least}
        max={most}
        value={at}
        onInput={({ currentTarget }) => goTo(Number(currentTarget.value))}
      />
      <button aria-label={t().next} onClick={() => goTo(at + 1)}>
        ›
      </button>
      <span class="small" aria-hidden="true">{`${at}/${most}`}</span>
    </div>
  );
}
