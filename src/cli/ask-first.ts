import { choose } from '../terminal/menu.js';
import { printable } from '../terminal/text.js';
import { t } from '../words/terminal.js';
import { UsageError } from './output.js';

/** Returns only if the user agrees. A script has nobody to ask, and must say `--yes`. */
export async function confirm(question: string, { yes, json }: { yes?: boolean; json?: boolean }): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY || json) throw new UsageError(t.needsYes(question));
  if ((await choose(printable(question), t.answers, false)) !== 'yes') throw new Error(t.unchanged);
}

/** The same, where a script goes ahead unasked. */
export function askFirst(question: string): Promise<void> {
  return confirm(question, { yes: !process.stdin.isTTY || !process.stdout.isTTY });
}
