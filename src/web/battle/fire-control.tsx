import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allowsHints } from '../../play/hint.js';
import type { Seat } from '../../play/seat.js';
import { isFull } from '../../play/volley.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import { t } from '../language.js';
import type { Volley } from './use-volley.js';

/** Typed coordinates, the trigger of a salvo, the hint and resigning. */
export function FireControl({ seat, volley }: { seat: Seat; volley: Volley }): VNode {
  const [typed, setTyped] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    if (volley.type(typed)) setTyped('');
  }

  return (
    <div class="controls buttons">
      <form class="buttons" onSubmit={submit}>
        <input
          aria-label={t().typeCell}
          placeholder="D4"
          size={4}
          autocomplete="off"
          autocapitalize="characters"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class={isFull(seat.view, volley.called) ? 'primary' : ''}>{t().fire}</button>
      </form>
      {allowsHints(seat) && <button onClick={() => void volley.hint()}>{t().hint}</button>}
      <ConfirmButton label={t().resign} question={t().resignSure} onConfirm={() => void seat.act({ type: 'resign' })} />
    </div>
  );
}
