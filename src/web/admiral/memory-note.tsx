import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Rules } from '../../game/rules.js';
import type { Findings } from '../../machine/memory/findings.js';
import type { Memory } from '../../machine/memory/format.js';
import { wordFindings } from '../../words/memory.js';
import { background } from '../background.js';
import { admiral } from '../battle/start.js';
import { t } from '../language.js';
import './memory-note.css';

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

/** What the admiral makes of the player under these rules. There are no findings while it is studying, or knows nothing. */
export function useFindings(rules: Rules): { readonly studying: boolean; readonly findings?: Findings } {
  const memory = admiral.memoryOf(rules);
  const [found, setFound] = useState<{ memory: Memory; findings: Findings }>();
  useEffect(() => {
    if (memory) void background.findingsOf(memory).then((findings) => setFound({ memory, findings }));
  }, [memory]);
  const studying = admiral.studying || (!!memory && found?.memory !== memory);
  return { studying, findings: memory && !studying ? found?.findings : undefined };
}
