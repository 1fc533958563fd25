import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { MemoryFile } from '../../storage/node/memory-file.js';
import { PRESET_NAMES, PRESETS } from '../../game/rules.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { t } from '../../words/en/saving.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { print, warn } from '../output.js';

interface MemoryFlags extends RuleFlags, PaletteFlags {
  readonly forget?: boolean;
}

export function define(command: Command): void {
  command
    .description('show what the admiral has learnt of you under some rules')
    .option('--forget', 'clear that memory, for games begun from now on');
  addRuleFlags(addPaletteFlags(command))
    .addHelpText(
      'after',
      '\nExample:\n  battleship memory --rules classic\n  battleship memory --rules classic --forget',
    )
    .action(showMemory);
}

async function showMemory(flags: MemoryFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const { MemoryStore } = await import('../memory-store.js');
  const store = new MemoryStore(rules, warn);
  const memory = store.recall();
  if (flags.forget && memory) {
    store.forget();
    return print([t.memoryForgotten]);
  }
  const { findingsOf } = await import('../../machine/memory/findings.js');
  const { drawFindings } = await import('../../terminal/reports/memory.js');
  print(drawFindings(rules, memory && findingsOf(memory), choosePalette(flags)));
  const known = PRESET_NAMES.filter((name) => existsSync(new MemoryFile(PRESETS[name]).path));
  if (!memory && known.length > 0) print([t.otherMemories(t.format.list(known))]);
}
