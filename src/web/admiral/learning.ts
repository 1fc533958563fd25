import { background } from '../background.js';
import { loadGame } from '../storage/games.js';
import { lessonsDue, loadMemory, saveMemory } from '../storage/memories.js';

/** Has the admiral learn from every finished game that is due. Any number of tabs may do so at once. */
export async function learnWhatIsDue(): Promise<void> {
  for (const [id] of lessonsDue.entries()) {
    await learnFrom(id);
    lessonsDue.remove(id);
  }
}

async function learnFrom(id: string): Promise<void> {
  const record = loadGame(id)?.record;
  if (!record) return;
  const before = loadMemory(record.rules);
  if (before?.taught.includes(id)) return;
  const memory = await background.learn(before?.memory, record);
  if (!lessonsDue.get(id)) return;
  // Another lesson, or Forget, may have come while the worker thought.
  if (loadMemory(record.rules) !== before) return learnFrom(id);
  if (memory.games > 0) saveMemory({ memory, taught: [...(before?.taught ?? []), id] });
}
