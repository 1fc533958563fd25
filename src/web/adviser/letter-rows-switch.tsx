import type { VNode } from 'preact';
import { t } from '../language.js';

export function LetterRowsSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {t().adviser.letterRows}
    </label>
  );
}
