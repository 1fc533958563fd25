import { type Command, Option } from 'commander';
import { LEVEL_NAMES, type LevelName } from '../../machine/levels/level.js';
import { openInputLines } from '../../terminal/input-lines.js';
import { secureSeed } from '../flags.js';
import { explain, printJson } from '../output.js';

export function define(command: Command): void {
  command
    .description('be a bot: speak the bot protocol on standard input and output')
    .addOption(new Option('--level <level>', 'how it plays').choices(LEVEL_NAMES).default('expert'))
    .addHelpText('after', '\nExample:\n  battleship arena --bot "./battleship bot --level hunter"')
    .action(serve);
}

async function serve({ level }: { level: LevelName }): Promise<void> {
  const { MachineContestant } = await import('../../arena/machine-contestant.js');
  const { answerReferee } = await import('../../arena/serve-bot.js');
  const bot = new MachineContestant(level);
  let number = 0;
  for await (const line of openInputLines()) {
    number++;
    if (!line.trim()) continue;
    const answer = await answerReferee(bot, line.trim(), secureSeed).catch((error: unknown) => {
      throw new Error(`line ${number} from the referee: ${explain(error)}`);
    });
    if (answer) printJson(answer);
  }
}
