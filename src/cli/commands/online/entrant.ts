import { Bot, BotContestant, callRoll } from '../../../arena/bot.js';
import { MachineContestant } from '../../../arena/machine-contestant.js';
import type { Participant } from '../../../game/record.js';
import type { Rules } from '../../../game/rules.js';
import type { Contestant } from '../../../play/contestant.js';
import { openBotLog } from '../../bot-log.js';
import { ClubMemories } from './club-memories.js';
import type { SeatFlags } from './flags.js';

/** In milliseconds, as against a person at this keyboard. */
const MOVE_TIME = 10_000;

export interface Entrant {
  readonly contestant: Contestant;
  participantWith(seed: number): Participant;
}

/** The program that the flags name. One that can't start is found out here, before anybody sits down with it. */
export async function entrantFor(flags: SeatFlags, server: string, rules: Rules): Promise<Entrant> {
  const { level, bot: command = '', moveTime = MOVE_TIME } = flags;
  if (level) {
    const contestant = new MachineContestant(level, new ClubMemories(server));
    return { contestant, participantWith: (seed) => ({ kind: 'machine', level, seed: String(seed) }) };
  }
  const bot = new Bot({ command, moveTime, log: openBotLog() });
  await callRoll([bot], rules);
  return { contestant: new BotContestant(bot), participantWith: () => ({ kind: 'bot' }) };
}
