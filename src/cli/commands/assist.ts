import type { Command } from 'commander';
import { openInputLines } from '../../terminal/input-lines.js';
import { wrap } from '../../terminal/render/layout.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { print } from '../output.js';

export function define(command: Command): void {
  addRuleFlags(addPaletteFlags(command.description('advise you in a game on a real board')))
    .addHelpText('after', '\nExample:\n  battleship assist --rules classic')
    .action(assist);
}

async function assist(flags: RuleFlags & PaletteFlags): Promise<void> {
  const { Assistant } = await import('../../terminal/assistant.js');
  const assistant = new Assistant(rulesFrom(flags), choosePalette(flags));
  const prompt = (): boolean => process.stdin.isTTY && process.stdout.write(assistant.prompt);
  const show = (lines: string[]): void =>
    print(lines.flatMap((line) => wrap(line, process.stdout.columns || Infinity)));
  show(assistant.open());
  prompt();
  for await (const line of openInputLines()) {
    if (/^\s*(quit|exit|q)\s*$/i.test(line)) break;
    show(assistant.enter(line));
    prompt();
  }
  process.stdin.destroy();
}
