import { BotContestant, botSeed, type BotSettings } from './bot-contestant.js';
import { shotsBy } from '../game/shot.js';
import type { View } from '../game/view.js';
import type { Opponent } from '../match/opponent.js';

/** An outside program as the opponent of each game of a match, given that game's seed. */
export function botOpponents(settings: BotSettings): (seed: string) => Opponent {
  return (seed) => {
    const bot = new BotContestant(settings);
    let told: number | undefined;

    /** A resumed game is told from its start. */
    function catchUp({ rules, shots }: View): void {
      if (told === undefined) bot.start(rules, botSeed(seed));
      const own = shotsBy(1, shots);
      for (const shot of own.slice(told)) bot.result(shot);
      told = own.length;
    }

    return {
      participant: { kind: 'bot' },
      async move(view) {
        catchUp(view);
        if (view.phase === 'placing') return { type: 'place', ships: await bot.place() };
        return { type: 'fire', cells: await bot.shoot(view.volley) };
      },
      leave(view) {
        if (told !== undefined) catchUp(view);
        bot.end(view.winner === null ? {} : { won: view.winner === 1 });
        bot.close();
      },
    };
  };
}
