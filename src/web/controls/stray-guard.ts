import { spillsOver } from '../board/press.js';

/** One press works one control: neither a double tap nor a held key goes on to a control that it has just brought up. */
export function guardControls(): void {
  addEventListener('click', (click) => spillsOver(click) && drop(click), true);
  addEventListener('keydown', (key) => key.key === 'Enter' && key.repeat && drop(key), true);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
