import type { Opponent } from '../play/opponent.js';
import { ProgramOpponent } from '../play/program-opponent.js';
import { BotContestant, botSeed } from './bot-contestant.js';
import { Bot, type BotSettings } from './bot.js';

/** An outside program as the opponent of each game of a match, given that game's seed. Each game has its own process. */
export function botOpponents(settings: BotSettings): (seed: string) => Opponent {
  const bot = new Bot(settings);
  return (seed) => {
    const contestant = new BotContestant(bot);
    const opponent = new ProgramOpponent({ contestant, participant: { kind: 'bot' }, seed: botSeed(seed) });
    return {
      participant: opponent.participant,
      move: (view) => opponent.move(view),
      leave(view) {
        opponent.leave(view);
        contestant.close();
      },
    };
  };
}
