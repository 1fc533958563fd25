import { Admiral } from '../play/admiral.js';
import { thinking } from '../play/thinking.js';
import { MEMORY } from '../storage/memories.js';
import { MemoryBackend } from '../storage/memory-backend.js';
import { Store, type Trouble } from '../storage/store.js';
import { t } from '../words/terminal.js';
import { explain } from './output.js';
import { files } from './store.js';

/** The admiral with the memories in one folder of the data folder. Trouble with them is reported, and never stops play. */
export function openAdmiral(
  report: (message: string, trouble: Trouble) => void,
  folder: string = MEMORY.kind,
): Admiral {
  const store = new Store(files);
  let told: string | undefined;
  async function tell(trouble: Trouble): Promise<void> {
    // Damage is set aside by a write that is yet to begin.
    await new Promise(setImmediate);
    const message = wordTrouble(trouble);
    if (message !== told) report(message, trouble);
    told = message;
  }
  store.unreadable.subscribe((trouble) => trouble && void tell(trouble));
  return new Admiral(store, thinking, { ...MEMORY, kind: folder });
}

/** For a pipe, which neither reads nor teaches the stored memory. */
export function forgetfulAdmiral(): Admiral {
  return new Admiral(new Store(new MemoryBackend()), thinking);
}

function wordTrouble(trouble: Trouble): string {
  if (trouble.code === 'damaged') return t.memoryDamaged(files.asideOf(trouble) ?? files.pathOf(trouble));
  return t.memoryFailed(trouble.code === 'newer' ? t.memoryNewer(files.pathOf(trouble)) : explain(trouble.cause));
}
