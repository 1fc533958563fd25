import { useEffect, useState } from 'preact/hooks';
import type { Rules } from '../../game/rules.js';
import type { Findings } from '../../machine/memory/findings.js';
import type { Memory } from '../../machine/memory/format.js';
import { background } from '../background.js';
import { lessonsDue, loadMemory } from '../storage/memories.js';

/** What the admiral makes of the player under these rules. There are no findings while it is studying, or knows nothing. */
export function useFindings(rules: Rules): { readonly studying: boolean; readonly findings?: Findings } {
  const memory = loadMemory(rules)?.memory;
  const [found, setFound] = useState<{ memory: Memory; findings: Findings }>();
  useEffect(() => {
    if (memory) void background.findingsOf(memory).then((findings) => setFound({ memory, findings }));
  }, [memory]);
  if (lessonsDue.entries().length > 0) return { studying: true };
  if (!memory) return { studying: false };
  return found?.memory === memory ? { studying: false, findings: found.findings } : { studying: true };
}
