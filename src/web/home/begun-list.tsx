import type { VNode } from 'preact';
import { classList } from '../controls/class-list.js';
import type { Begun } from './begun.js';

/** Each item is one tap from where it was left. */
export function BegunList({ title, items }: { title: string; items: readonly Begun[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <section class="begun" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {items.map(({ path, title, detail, state, urgent, onOpen }) => (
          <li key={path || detail}>
            <a class={classList(urgent && 'urgent')} href={`#/${path}`} onClick={onOpen}>
              <b>{title}</b> <span class="state">{state}</span> <span class="small">{detail}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
