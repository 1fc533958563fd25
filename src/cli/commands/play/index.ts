import { type Command, Option } from 'commander';
import { existsSync, writeFileSync } from 'node:fs';
import { Random } from '../../../game/random.js';
import { makeRulesFile } from '../../../game/rules-file.js';
import { LEVEL_NAMES } from '../../../machine/levels/level.js';
import { PLACINGS } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/terminal.js';
import { addDisplayFlags, addPaletteFlags, addRuleFlags, rulesFrom, secureSeed, wholeNumber } from '../../flags.js';
import { COMMAND, print } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import { type Opening, type PlayFlags, playMatch } from './match.js';

const OPPONENTS = [...LEVEL_NAMES, 'person'];

export function define(command: Command): void {
  command
    .description('play against the machine, or a second player (the default command)')
    .addOption(
      new Option('--opponent <level>', 'the machine’s level, or a second player (default: random)').choices(OPPONENTS),
    )
    .addOption(new Option('--place <how>', 'how your fleet is placed (default: random)').choices(PLACINGS))
    .option('--seed <N>', 'the same seed and input give the same game')
    .option('--save <file>', 'keep the game record in this file')
    .addOption(new Option('--save-rules <file>', 'write the rules to a new file, and play no game').conflicts('resume'))
    .option('--resume [file]', 'go on with a saved game (default: the newest unfinished one)')
    .addOption(new Option('--bot <command>', 'play against an outside program instead').conflicts('opponent'))
    .option('--move-time <ms>', 'that program’s limit for each answer', wholeNumber(1, 3_600_000), 10_000);
  addRuleFlags(addPaletteFlags(addDisplayFlags(command)))
    .addHelpText('after', '\nExample:\n  battleship play --rules classic --opponent hunter --place manual')
    .action(play);
}

export async function play(given: PlayFlags): Promise<void> {
  if (given.saveRules) return saveRules(given.saveRules, given);
  exitOnSignals();
  const interactive = process.stdin.isTTY === true;
  const flags = interactive && !given.resume ? await (await import('./questions.js')).askTheRest(given) : given;
  if (!flags) return;
  const opening = flags.resume ? (await import('./resume.js')).resume(flags, interactive) : begin(flags);
  await playMatch(opening, flags, interactive);
}

function saveRules(file: string, flags: PlayFlags): void {
  if (existsSync(file)) throw new Error(t.rulesFileExists(file));
  writeFileSync(file, makeRulesFile(rulesFrom(flags)), { flag: 'wx' });
  print([t.rulesSaved(file, COMMAND)]);
}

function begin(flags: PlayFlags): Opening {
  const { bot, opponent = 'random', place = 'random', seed } = flags;
  const machineSeed = seed === undefined ? secureSeed() : new Random(seed, 'machine').seed();
  return { rules: rulesFrom(flags), rival: bot ? 'bot' : opponent, machineSeed, placing: place };
}
