import type { Participant } from '../game/record.js';
import { type Rules, rulesKey } from '../game/rules.js';
import { isOver } from '../game/score.js';
import { otherSeat } from '../game/shot.js';
import type { GameSummary } from '../storage/games.js';

/** How a player has done against one opponent, under one set of rules. */
export interface Standing {
  readonly rival: Participant;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  /** Those of the wins in which a hint was taken. */
  readonly wonWithHints: number;
  readonly accuracy: number;
  /** The mean, over the fleets sunk without a hint. */
  readonly shotsToWin?: number;
}

/** One's own finished games, kept apart by their rules, since figures under different rules can't be compared. */
export function statisticsOf(
  games: readonly GameSummary[],
): { rules: Rules; games: GameSummary[]; standings: Standing[] }[] {
  const own = games.filter(({ you, record }) => you !== null && isOver(record));
  // Summaries share their rules, and a key is slow to make.
  const keys = new Map([...new Set(own.map(({ record }) => record.rules))].map((rules) => [rules, rulesKey(rules)]));
  return groups(own, ({ record }) => keys.get(record.rules)).map((alike) => ({
    rules: alike[0].record.rules,
    games: alike,
    standings: groups(alike, (game) => kindOf(rivalIn(game))).map(standingOf),
  }));
}

export function rivalIn({ record, you }: Pick<GameSummary, 'record' | 'you'>): Participant {
  return record.players[otherSeat(you ?? 0)];
}

function standingOf(games: readonly GameSummary[]): Standing {
  const total = (some: readonly GameSummary[], field: 'shots' | 'hits'): number =>
    some.reduce((sum, game) => sum + game[field], 0);
  const won = games.filter(({ record, you }) => record.winner === you);
  const unaided = won.filter(({ record }) => !record.hints);
  const sunk = unaided.filter(({ record }) => record.ending === 'sunk');
  return {
    rival: rivalIn(games[0]),
    played: games.length,
    won: won.length,
    drawn: games.filter(({ record }) => record.winner === null).length,
    wonWithHints: won.length - unaided.length,
    accuracy: total(games, 'hits') / (total(games, 'shots') || 1),
    shotsToWin: sunk.length > 0 ? total(sunk, 'shots') / sunk.length : undefined,
  };
}

function kindOf(player: Participant): string {
  return player.kind === 'machine' ? player.level : JSON.stringify(player);
}

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const found = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = found.get(key) ?? [];
    group.push(item);
    found.set(key, group);
  }
  return [...found.values()];
}
