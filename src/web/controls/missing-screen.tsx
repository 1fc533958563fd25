import type { VNode } from 'preact';
import { t } from '../language.js';

export function MissingScreen({
  reason = t().notFound,
  path = '',
  offer = t().newGame,
}: Partial<Record<'reason' | 'path' | 'offer', string>>): VNode {
  return (
    <div class="lone">
      <h1>{reason}</h1>
      <a class="button primary" href={`#/${path}`}>
        {offer}
      </a>
    </div>
  );
}
