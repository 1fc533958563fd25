import type { Rules } from '../game/rules.js';
import { Forfeit } from '../play/forfeit.js';
import { BotContestant } from './bot-contestant.js';
import { type Bot, CannotStart } from './bot.js';

/** Asks each bot for a fleet in a game that is not played, and names all that can't start, so that one run finds them. */
export async function callRoll(bots: readonly Bot[], rules: Rules): Promise<void> {
  const absences: string[] = [];
  for (const bot of bots) {
    const contestant = new BotContestant(bot);
    try {
      contestant.start(rules, 0);
      await contestant.place();
      contestant.end({});
    } catch (error) {
      if (error instanceof CannotStart) absences.push(error.message);
      // A bot that runs but answers badly takes part, and forfeits its games.
      else if (!(error instanceof Forfeit)) throw error;
    } finally {
      contestant.close();
    }
  }
  if (absences.length > 0) throw new CannotStart(`${absences.join('. ')}. No game was played.`);
}
