import type { VNode } from 'preact';
import type { Home } from '../../play/home.js';
import { classList } from '../controls/class-list.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import type { Row } from './begun.js';

/** Each item is one tap from where it was left. On the first screen, it can be dismissed. */
export function BegunList({ title, items, home }: { title: string; items: readonly Row[]; home?: Home }): VNode | null {
  if (items.length === 0) return null;
  return (
    <section class="begun" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {items.map((row) => (
          <Item key={row.path} row={row} home={home} />
        ))}
      </ul>
    </section>
  );
}

function Item({ row, home }: { row: Row; home?: Home }): VNode {
  const { path, title, detail, state, urgent, onOpen } = row;
  const dismissed = home?.isDismissed(row);
  const action = dismissed ? t().undo : t().hideRow;
  return (
    <li class={classList(dismissed && 'dismissed')}>
      <a class={classList(urgent && !dismissed && 'urgent')} href={onOpen ? '#/' : `#/${path}`} onClick={onOpen}>
        <b>{title}</b> <span class="state">{dismissed ? t().hiddenRow : state}</span>{' '}
        <span class="small">{detail}</span>
      </a>
      {home && (
        <button class="quiet" title={action} onClick={() => home.toggle(row)}>
          <Icon name={dismissed ? 'undo' : 'close'} />
          <span class="unseen">{t().format.list([action, title])}</span>
        </button>
      )}
    </li>
  );
}
