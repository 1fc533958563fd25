import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../play/seat.js';
import type { Turn } from '../../play/turn.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { settings } from '../settings.js';

/** Typed coordinates, the trigger of a salvo, the hint and resigning. */
export function FireControl({ seat, turn }: { seat: Seat; turn: Turn }): VNode {
  const [typed, setTyped] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    const before = turn.called;
    const { called, ready } = turn.call(typed, settings.value.letterRows);
    if (ready) void turn.fire();
    // A line of which nothing was taken stays, to be corrected.
    if (ready || called.some((cell) => !before.includes(cell))) setTyped('');
  }

  return (
    <div class="controls buttons">
      <form class="buttons fire" onSubmit={submit}>
        <input
          aria-label={t().typeCell}
          placeholder="D4"
          size={4}
          autocomplete="off"
          autocapitalize="characters"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class={turn.full ? 'primary' : ''}>{t().fire}</button>
      </form>
      {turn.allowsHints && <button onClick={() => void turn.askHint()}>{t().hint}</button>}
      <ResignButton seat={seat} />
    </div>
  );
}

export function ResignButton({ seat }: { seat: Seat }): VNode {
  return (
    <ConfirmButton label={t().resign} question={t().resignSure} onConfirm={() => void seat.act({ type: 'resign' })} />
  );
}
