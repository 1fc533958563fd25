import type { Entrant } from '../../../arena/batch.js';
import { GAMES_A_SITTING } from '../../../arena/sitting.js';
import { isMatchHabit, type MatchHabitName, type StyleName } from '../../../arena/style-names.js';
import { type Format, seatingsOf } from '../../../arena/contest.js';
import type { LevelName } from '../../../machine/levels/level.js';
import type { RuleFlags } from '../../flags.js';
import { UsageError } from '../../output.js';

export interface ArenaFlags extends RuleFlags {
  readonly style: StyleName | MatchHabitName;
  readonly versus?: boolean;
  readonly league?: boolean;
  readonly folder?: string;
  readonly reports?: string;
  readonly launcher?: string | false;
  readonly games?: number;
  readonly match?: number;
  readonly first: number;
  readonly seed?: string;
  readonly threads: number;
  readonly moveTime: number;
  readonly log?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly plot?: string;
  readonly save?: string;
  readonly transcript?: string;
}

export interface Plan {
  readonly format: Format;
  readonly entrants: readonly Entrant[];
  /** For each entrant or pair. */
  readonly games: number;
  readonly gamesInAll: number;
}

/** The levels that play a thousand games in seconds. */
const QUICK_LEVELS: readonly LevelName[] = ['random', 'hunter', 'density', 'expert'];
const USUAL_GAMES: Record<Format, number> = { shooting: 1000, versus: 1000, league: 100 };
/** Every game's scorecard is held until the end. */
const MAX_LEAGUE_GAMES = 500_000;

/** What the flags ask for, or why they don't go together. */
export function planFrom(named: readonly Entrant[], flags: ArenaFlags): Plan {
  const format = formatOf(flags);
  const entrants = named.length > 0 ? named : QUICK_LEVELS.map((level) => ({ level, name: level }));
  const games = flags.games ?? (flags.folder === undefined ? USUAL_GAMES[format] : GAMES_A_SITTING);
  const plan = { format, entrants, games, gamesInAll: games * seatingsOf(format, entrants.length).length };

  if (format === 'versus' && entrants.length !== 2)
    throw new UsageError('--versus takes exactly two entrants, from --level or --bot. For more, use --league.');
  if (format === 'league') checkLeague(plan);
  else if (flags.reports !== undefined) throw new UsageError('--reports needs --league or --folder.');
  if (isMatchHabit(flags.style) && !flags.match)
    throw new UsageError(`The style "${flags.style}" shows from game to game. Add --match, as in --match 12.`);
  if (flags.transcript && !entrants.some((entrant) => 'command' in entrant))
    throw new UsageError('--transcript needs a --bot. A level can be one: --bot "battleship bot --level expert".');
  return plan;
}

function formatOf({ league, folder, versus }: ArenaFlags): Format {
  if (league || folder !== undefined) return 'league';
  return versus ? 'versus' : 'shooting';
}

function checkLeague({ entrants, gamesInAll }: Plan): void {
  if (entrants.length < 2)
    throw new UsageError('A league takes two entrants or more, from --folder, --level or --bot.');
  const names = entrants.map(({ name }) => name);
  const twin = names.find((name, entrant) => names.indexOf(name) < entrant);
  if (twin !== undefined) throw new UsageError(`Two entrants are called "${twin}". Give one of them a --name.`);
  if (gamesInAll > MAX_LEAGUE_GAMES)
    throw new UsageError(`This league has ${gamesInAll} games, and the limit is ${MAX_LEAGUE_GAMES}. Lower --games.`);
}
