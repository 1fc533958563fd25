import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Icon, type IconName } from './icon.js';

interface Props {
  readonly icon: IconName;
  readonly name: string;
  readonly hint: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** A wide button for a way to play, with a line that says what it is. */
export function Way({ icon, name, hint, disabled, onClick }: Props): VNode {
  const id = useId();
  return (
    <button class="way" aria-describedby={id} disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
      <b>{name}</b>
      <span id={id} class="small" aria-hidden="true">
        {hint}
      </span>
    </button>
  );
}
