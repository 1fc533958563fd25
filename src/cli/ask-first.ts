import { choose } from '../terminal/menu.js';
import { printable } from '../terminal/text.js';
import { t } from '../words/terminal.js';

/** Returns only if the person at the terminal agrees. A script has nobody to ask, and goes ahead. */
export async function askFirst(question: string): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return;
  if ((await choose(printable(question), t.answers, false)) !== 'yes') throw new Error(t.unchanged);
}
