import type { VNode } from 'preact';
import { t } from '../messages.js';

export function MissingScreen({ reason = t.notFound }: { reason?: string }): VNode {
  return (
    <div class="lone">
      <h1>{reason}</h1>
      <a class="button primary" href="#/">
        {t.newGame}
      </a>
    </div>
  );
}
