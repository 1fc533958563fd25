import type { VNode } from 'preact';
import type { Rules } from '../../game/rules.js';
import { wordFindings } from '../../words/memory.js';
import { t } from '../language.js';
import { useFindings } from './use-findings.js';

/** The gist of the admiral's memory, and the way to the rest. `path` leads to its screen under these rules. */
export function MemoryNote({ rules, path }: { rules: Rules; path: string }): VNode {
  const { studying, findings } = useFindings(rules);
  const { games, habit } = wordFindings(t(), findings);
  return (
    <div class="memory-note">
      <p aria-live="polite">
        <strong>{studying ? t().memory.studying : games}</strong> {findings && habit}
      </p>
      <a href={`#/${path}`}>{t().memory.see}</a>
    </div>
  );
}
