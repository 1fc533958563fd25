import type { VNode } from 'preact';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { tableThatWaits } from './other-tables.js';

/** The way to an online game in which someone waits. It takes only room that the header has spare, so nothing moves. */
export function WaitingLink(): VNode | null {
  const id = tableThatWaits();
  if (!id) return null;
  const news = `${t().onlineGame} · ${t().tableStates.yours}`;
  return (
    <a class="waiting-link" href={`#/g/${id}`} aria-label={news} title={news}>
      <Icon name="people" />
      <span>{news}</span>
    </a>
  );
}
