import type { GameRecord, Participant } from '../game/record.js';
import { type Rules, sameRules } from '../game/rules.js';
import { otherSeat, type SeatNumber, type Shot, shotsBy } from '../game/shot.js';
import { tallyOf } from './tally.js';

export interface PlayedGame {
  readonly record: GameRecord;
  readonly you: SeatNumber | null;
}

/** How a player has done against one opponent, under one set of rules. */
export interface Standing {
  readonly rival: Participant;
  readonly played: number;
  readonly won: number;
  /** Those of the wins in which a hint was taken. */
  readonly wonWithHints: number;
  readonly accuracy: number;
  /** The mean, over the fleets sunk without a hint. */
  readonly shotsToWin?: number;
}

/** One's own finished games, kept apart by their rules, since figures under different rules can't be compared. */
export function statisticsOf(games: readonly PlayedGame[]): { rules: Rules; standings: Standing[] }[] {
  const own = games.filter(({ you, record }) => you !== null && record.winner !== null);
  return groups(own, (a, b) => sameRules(a.record.rules, b.record.rules)).map((alike) => ({
    rules: alike[0].record.rules,
    standings: groups(alike, (a, b) => kindOf(rivalIn(a)) === kindOf(rivalIn(b))).map(standingOf),
  }));
}

export function rivalIn({ record, you }: PlayedGame): Participant {
  return record.players[otherSeat(you ?? 0)];
}

function standingOf(games: readonly PlayedGame[]): Standing {
  const fired = (some: readonly PlayedGame[]): Shot[] =>
    some.flatMap(({ record, you }) => shotsBy(you ?? 0, record.shots));
  const won = games.filter(({ record, you }) => record.winner === you);
  const unaided = won.filter(({ record }) => !record.hints);
  const sunk = unaided.filter(({ record }) => record.ending === 'sunk');
  return {
    rival: rivalIn(games[0]),
    played: games.length,
    won: won.length,
    wonWithHints: won.length - unaided.length,
    accuracy: tallyOf(fired(games)).accuracy,
    shotsToWin: sunk.length > 0 ? fired(sunk).length / sunk.length : undefined,
  };
}

function kindOf(player: Participant): string {
  return player.kind === 'machine' ? player.level : JSON.stringify(player);
}

function groups<Item>(items: readonly Item[], alike: (a: Item, b: Item) => boolean): Item[][] {
  const found: Item[][] = [];
  for (const item of items) {
    const group = found.find(([first]) => alike(first, item));
    if (group) group.push(item);
    else found.push([item]);
  }
  return found;
}
