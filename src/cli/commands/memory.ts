import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { PRESET_NAMES } from '../../game/rules.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { t } from '../../words/terminal.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { print, warn } from '../output.js';

interface MemoryFlags extends RuleFlags, PaletteFlags {
  readonly forget?: boolean;
  readonly yes?: boolean;
}

export function define(command: Command): void {
  command
    .description('show what the admiral has learnt of you under some rules')
    .option('--forget', 'clear that memory, for games begun from now on')
    .option('--yes', 'don’t ask before forgetting');
  addRuleFlags(addPaletteFlags(command))
    .addHelpText(
      'after',
      '\nExample:\n  battleship memory --rules classic\n  battleship memory --rules classic --forget',
    )
    .action(showMemory);
}

async function showMemory(flags: MemoryFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const admiral = (await import('../admiral.js')).openAdmiral((message, { code }) => {
    warn(message);
    if (code !== 'damaged') process.exit(1);
  });
  const memory = await admiral.recall(rules);
  // Lets any trouble be told first.
  await new Promise(setImmediate);
  if (flags.forget && memory) {
    if (!flags.yes) await (await import('../ask-first.js')).askFirst(t.memory.forgetSure);
    if ((await admiral.forget(rules)).ok) print([t.memoryForgotten]);
    return;
  }
  const { findingsOf } = await import('../../machine/memory/findings.js');
  const { drawFindings } = await import('../../terminal/reports/memory.js');
  print(drawFindings(rules, memory && findingsOf(memory), choosePalette(flags)));
  const { files } = await import('../store.js');
  const known = PRESET_NAMES.filter((name) => existsSync(files.pathOf({ kind: 'memory', id: name })));
  if (!memory && known.length > 0) print([t.otherMemories(t.format.list(known))]);
}
