/** Which games are played. Games and matches are numbered from 1, and matches fall alike whatever `first` is. */
export interface Schedule {
  readonly first: number;
  readonly games: number;
  /** The games in a match. Without it, every game is from nothing. */
  readonly match?: number;
}

export function matchOf(game: number, length: number = 1): number {
  return Math.ceil(game / length);
}

export function openingOf(match: number, length: number = 1): number {
  return (match - 1) * length + 1;
}

/** Whether a game comes after the first of its match, so that there is something to remember. */
export function isLater(game: number, length?: number): boolean {
  return game > openingOf(matchOf(game, length), length);
}

/** The first game of the part that holds this one, when parts are whole matches and at least `size` games. */
export function partOpening(game: number, size: number, match: number = 1): number {
  return openingOf(matchOf(game, partLength(size, match)), partLength(size, match));
}

/** Cuts a schedule into such parts. They too fall alike whatever `first` is. */
export function cut({ first, games, match }: Schedule, size: number): Schedule[] {
  const end = first + games;
  const parts: Schedule[] = [];
  for (let from = first; from < end;) {
    const to = Math.min(end, partOpening(from, size, match) + partLength(size, match));
    parts.push({ first: from, games: to - from, match });
    from = to;
  }
  return parts;
}

function partLength(size: number, match: number = 1): number {
  return Math.ceil(size / match) * match;
}
