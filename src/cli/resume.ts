import { replay } from '../game/record.js';
import { insist } from '../game/result.js';
import { sameRules } from '../game/rules.js';
import { isLevelName } from '../machine/level-names.js';
import { rulesFrom } from './flags.js';
import type { Opening, PlayFlags } from './opening.js';
import { UsageError } from './output.js';
import { readRecord } from './read-files.js';
import { newestUnfinished } from './saved-games.js';

export function resume(flags: PlayFlags): Opening {
  const resumed = typeof flags.resume === 'string' ? flags.resume : newestUnfinished();
  const record = readRecord(resumed);
  const [player, machine] = record.players;
  if (player.kind !== 'person' || machine.kind !== 'machine' || !isLevelName(machine.level)) {
    throw new Error(`${resumed} is not a game against one of this version’s machine levels.`);
  }
  if (!sameRules(rulesFrom(flags, record.rules), record.rules) || (flags.opponent ?? machine.level) !== machine.level) {
    throw new UsageError('A resumed game keeps its rules and its opponent. Leave out those flags, or --resume.');
  }
  const placing = flags.place ?? 'random';
  return { game: insist(replay(record)), level: machine.level, machineSeed: machine.seed, placing, resumed };
}
