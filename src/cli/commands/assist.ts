import type { Command } from 'commander';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { rulesKey } from '../../game/rules.js';
import { Adviser } from '../../play/adviser/adviser.js';
import { adviserWork } from '../../play/adviser/work.js';
import { MemoryBackend } from '../../storage/memory-backend.js';
import { claim } from '../../storage/node/claim.js';
import { NOTES_BY_RULES } from '../../storage/notes.js';
import { Store } from '../../storage/store.js';
import { Assistant } from '../../terminal/assistant.js';
import { openInputLines } from '../../terminal/input-lines.js';
import { wrap } from '../../terminal/render/layout.js';
import { choosePalette, type PaletteFlags } from '../../terminal/render/palette.js';
import { t } from '../../words/terminal.js';
import { addPaletteFlags, addRuleFlags, type RuleFlags, rulesFrom } from '../flags.js';
import { explain, print, warn } from '../output.js';
import { files, store } from '../store.js';

interface AssistFlags extends RuleFlags, PaletteFlags {
  readonly letterRows?: boolean;
  readonly resume?: boolean;
}

export function define(command: Command): void {
  addRuleFlags(addPaletteFlags(command.description('advise you in a game on a real board')))
    .option('--letter-rows', t.letterRowsFlag)
    .option('--no-letter-rows', 'label columns with letters, even if the resumed game did not')
    .option('--resume', 'go on from the saved answers and save new ones, even when input is piped')
    .addHelpText('after', '\nExample:\n  battleship assist --rules classic')
    .action(assist);
}

async function assist(flags: AssistFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const id = rulesKey(rules);
  // A script's answers stand alone, so a pipe leaves the saved ones be unless it asks.
  const saving = (flags.resume || process.stdin.isTTY) && (await takeNotesFile(id));
  const adviser = new Adviser((saving ? store : new Store(new MemoryBackend())).of(NOTES_BY_RULES), id, adviserWork);
  store.unsaved.subscribe((trouble) => trouble && warn(t.notesNotKept(explain(trouble.cause))));
  await adviser.resume(rules, flags.letterRows);

  const assistant = new Assistant(adviser, choosePalette(flags));
  function show(lines: string[]): void {
    print(lines.flatMap((line) => wrap(line, process.stdout.columns || Infinity)));
    if (process.stdin.isTTY) process.stdout.write(assistant.prompt);
  }
  show(await assistant.open());
  for await (const line of openInputLines()) {
    if (/^\s*(quit|exit|q)\s*$/i.test(line)) break;
    show(await assistant.enter(line));
  }
  process.stdin.destroy();
}

/** False if the file is not ours to write. Trouble with it is told, and never stops the advice. */
async function takeNotesFile(id: string): Promise<boolean> {
  const key = { kind: NOTES_BY_RULES.kind, id };
  try {
    mkdirSync(dirname(files.pathOf(key)), { recursive: true, mode: 0o700 });
    if (!claim(files.pathOf(key))) throw new Error(t.notesInUse);
    await store.of(NOTES_BY_RULES).load(id);
    const trouble = store.unreadable.value;
    if (trouble?.code === 'failed') throw trouble.cause;
    if (trouble?.code === 'newer') throw new Error(t.notesNewer(files.pathOf(key)));
    const aside = files.asideOf(key);
    if (aside) warn(t.notesDamaged(aside));
    return true;
  } catch (error) {
    warn(t.notesNotKept(explain(error)));
    return false;
  }
}
