import { Presets, SingleBar } from 'cli-progress';
import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Entrant } from '../../../arena/batch.js';
import { plot } from '../../../arena/plot.js';
import { standings } from '../../../arena/statistics.js';
import { isMatchHabit, type MatchHabitName, type StyleName } from '../../../arena/style-names.js';
import { runTournament } from '../../../arena/tournament.js';
import { keepAside, writeRecord } from '../../../disk/write-record.js';
import type { LevelName } from '../../../machine/level-names.js';
import { rulesLine } from '../../../terminal/text.js';
import { t } from '../../../words/en/reports.js';
import { openBotLog } from '../../bot-log.js';
import { type RuleFlags, rulesFrom, secureSeed } from '../../flags.js';
import { print, printJson, UsageError, warn } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import { reportStandings } from './report.js';

export interface ArenaFlags extends RuleFlags {
  readonly style: StyleName | MatchHabitName;
  readonly match?: number;
  readonly versus?: boolean;
  readonly games: number;
  readonly first: number;
  readonly seed?: string;
  readonly threads: number;
  readonly moveTime: number;
  readonly log?: string;
  readonly json?: boolean;
  readonly plot?: string;
  readonly save?: string;
}

/** The levels that play a thousand games in seconds. */
const QUICK_LEVELS: readonly LevelName[] = ['random', 'hunter', 'density', 'expert'];

export async function runArena(named: readonly Entrant[], flags: ArenaFlags): Promise<void> {
  const {
    style,
    games,
    first,
    match,
    threads,
    moveTime,
    save,
    versus: headToHead = false,
    seed = secureSeed(),
  } = flags;
  const entrants = named.length > 0 ? named : QUICK_LEVELS.map((level) => ({ level, name: level }));
  if (headToHead && entrants.length !== 2)
    throw new UsageError('--versus takes exactly two entrants, from --level or --bot.');
  if (isMatchHabit(style) && !match)
    throw new UsageError(`The style "${style}" shows from game to game. Add --match, as in --match 12.`);
  const rules = rulesFrom(flags);
  // Found out now, and not after a long run.
  if (flags.plot) accessSync(dirname(flags.plot), constants.W_OK);
  const names = entrants.map(({ name }) => name);
  const warned = new Set<number>();
  const bar = new SingleBar(
    { format: '{bar} {percentage}% · {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );
  exitOnSignals();
  process.once('exit', () => bar.stop());

  bar.start(games * entrants.length, 0);
  const results = await runTournament({
    ...{ rules, seed, style, entrants, headToHead, first, games, match, threads },
    workerFile: join(__dirname, 'worker.cjs'),
    bots: { moveTime, log: openBotLog(flags.log) },
    onGame(entrant, game, { forfeit }) {
      bar.increment();
      if (forfeit && !warned.has(entrant)) warn(`${names[entrant]} forfeits game ${game}: it ${forfeit}`);
      if (forfeit) warned.add(entrant);
    },
    onRecord: !save
      ? undefined
      : (entrant, game, record) => {
          const path = join(save, `game-${game}${headToHead ? '' : `-entrant-${entrant + 1}`}.json`);
          keepAside(path);
          writeRecord(path, record);
        },
  });
  bar.stop();

  const table = standings(names, results, flags, headToHead);
  const inMatches = match ? ` in matches of ${match}` : '';
  const setting = `${t.games(games)}${inMatches} ${headToHead ? 'head to head' : `on ${style} fleets`}, seed ${seed}`;
  if (flags.json) printJson({ rules, seed, games, first, match, style: headToHead ? null : style, entrants: table });
  else print([rulesLine(rules).join(' '), setting, '', ...reportStandings(table)]);
  if (flags.plot) writeFileSync(flags.plot, plot(setting, table));
}
