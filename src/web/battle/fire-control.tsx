import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseCell, splitCells } from '../../game/cell.js';
import type { Seat } from '../../match/seat.js';
import { t } from '../messages.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import type { Gunnery } from './use-volley.js';

/** Typed coordinates, the trigger of a salvo, the hint and resigning. */
export function FireControl({ seat, gunnery, hints }: { seat: Seat; gunnery: Gunnery; hints: boolean }): VNode {
  const [typed, setTyped] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    const salvo = seat.view.rules.turns === 'salvo';
    const cells = splitCells(typed.normalize('NFKC')).map(parseCell);
    if (!salvo && (cells.length || gunnery.called.length) !== 1) return gunnery.tell(t.notACell);
    gunnery.call(cells.filter((cell) => cell !== undefined));
    if (cells.includes(undefined)) gunnery.tell(t.notACell);
    setTyped('');
  }

  return (
    <div class="controls buttons">
      <form class="buttons" onSubmit={submit}>
        <input
          aria-label={t.typeCell}
          placeholder="D4"
          size={4}
          autocomplete="off"
          autocapitalize="characters"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class={gunnery.called.length === seat.view.volley ? 'primary' : ''}>{t.fire}</button>
      </form>
      {hints && <button onClick={() => void gunnery.hint()}>{t.hint}</button>}
      <ConfirmButton label={t.resign} question={t.resignSure} onConfirm={() => void seat.act({ type: 'resign' })} />
    </div>
  );
}
