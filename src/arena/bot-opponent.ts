import type { Opponent } from '../match/opponent.js';
import { ProgramOpponent } from '../match/program-opponent.js';
import { BotContestant, botSeed, type BotSettings } from './bot-contestant.js';

/** An outside program as the opponent of each game of a match, given that game's seed. Each game has its own process. */
export function botOpponents(settings: BotSettings): (seed: string) => Opponent {
  return (seed) => {
    const contestant = new BotContestant(settings);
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
