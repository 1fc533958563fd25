import { resolve } from 'node:path';
import { claim } from '../../../storage/node/claim.js';
import { locateGame } from '../../../storage/node/saved-games.js';
import { sameRules } from '../../../game/rules.js';
import { isOver } from '../../../game/score.js';
import { localRivalIn } from '../../../play/local-game.js';
import { rulesFrom, secureSeed } from '../../flags.js';
import { UsageError } from '../../output.js';
import { openRecord, savedGames } from '../../records.js';
import type { Opening, PlayFlags } from './match.js';

export function resume(flags: PlayFlags, interactive: boolean): Opening {
  const resumed = typeof flags.resume === 'string' ? locateGame(flags.resume) : newestUnfinished();
  const savesThere = flags.save ? resolve(flags.save) === resolve(resumed) : interactive;
  // Claimed before it is read, so that no move can be saved in between.
  const resumedInUse = savesThere && isInUse(resumed);
  const record = openRecord(resumed);
  const level = localRivalIn(record);
  if (!level) throw new Error(`${resumed} is not a game that a person can go on with here.`);
  // A record is data, so it never names a command to run.
  if (level === 'bot' && !flags.bot)
    throw new UsageError(`${resumed} is a game against a bot. Name it again with --bot.`);
  const asked = flags.bot ? 'bot' : (flags.opponent ?? level);
  if (!sameRules(rulesFrom(flags, record.rules), record.rules) || asked !== level) {
    throw new UsageError('A resumed game keeps its rules and its opponent. Leave out those flags, or --resume.');
  }
  const rival = record.players[1];
  const machineSeed = rival.kind === 'machine' ? rival.seed : (flags.seed ?? secureSeed());
  const placing = flags.place ?? 'random';
  return { rules: record.rules, rival: level, machineSeed, placing, resumed, resumedInUse, opened: record };
}

function isInUse(path: string): boolean {
  try {
    return !claim(path);
  } catch {
    // Reading or saving will meet the same trouble, and report it.
    return false;
  }
}

function newestUnfinished(): string {
  for (const { path, record } of savedGames()) if (!isOver(record)) return path;
  throw new Error('There is no unfinished game to resume. "battleship games" lists the saved ones.');
}
