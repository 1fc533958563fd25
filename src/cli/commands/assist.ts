import type { Command } from 'commander';
import type { Assistant } from '../../terminal/assistant.js';
import { openInputLines } from '../../terminal/input-lines.js';
import { wrap } from '../../terminal/render/layout.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { print } from '../output.js';

interface AssistFlags extends RuleFlags, PaletteFlags {
  readonly letterRows?: boolean;
  readonly resume?: boolean;
}

export function define(command: Command): void {
  addRuleFlags(addPaletteFlags(command.description('advise you in a game on a real board')))
    .option('--letter-rows', 'label rows with letters and columns with numbers, as the boxed game does')
    .option('--no-letter-rows', 'label columns with letters, even if the resumed game did not')
    .option('--resume', 'go on from the saved answers and save new ones, even when input is piped')
    .addHelpText('after', '\nExample:\n  battleship assist --rules classic')
    .action(assist);
}

async function assist(flags: AssistFlags): Promise<void> {
  const assistant = await openAssistant(flags);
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

/** A script's answers stand alone, so a pipe leaves the saved ones be unless it asks. */
async function openAssistant(flags: AssistFlags): Promise<Assistant> {
  const { Assistant } = await import('../../terminal/assistant.js');
  const { freshNotes, isFinished } = await import('../../play/adviser/notes.js');
  const { NotesStore } = await import('../notes-store.js');
  const rules = rulesFrom(flags);
  const store = flags.resume || process.stdin.isTTY ? new NotesStore(rules) : undefined;
  const saved = store?.open();
  const notes = saved && !isFinished(saved) ? saved : freshNotes(rules, saved?.letterRows);
  const letterRows = flags.letterRows ?? notes.letterRows;
  return new Assistant({ ...notes, letterRows }, choosePalette(flags), (changed) => store?.save(changed));
}
