import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Entrant, PlayedGame } from '../../../arena/batch.js';
import { type Contest, type Fixture, type Format, playContest, type Seats } from '../../../arena/contest.js';
import { leagueTable } from '../../../arena/league.js';
import { plot } from '../../../arena/plot.js';
import { standings } from '../../../arena/statistics.js';
import { isSalvo } from '../../../game/turns.js';
import { addRecord, keepAside } from '../../../storage/node/write-record.js';
import { flow } from '../../../terminal/render/layout.js';
import { printable, rulesLine } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { openBotLog, runPath } from '../../bot-log.js';
import { rulesFrom, secureSeed } from '../../flags.js';
import { BAD_INPUT, print, printJson, warn } from '../../output.js';
import { stopOnSignals } from '../../signals.js';
import { type ClassFolder, readClassFolder } from './class-folder.js';
import { leagueAsCsv, standingsAsCsv } from './csv.js';
import { launcherFrom } from './launcher.js';
import { LeagueFiles } from './league-files.js';
import { reportLeague } from './league-report.js';
import { type ArenaFlags, planFrom } from './plan.js';
import { showProgress } from './progress.js';
import { reportStandings } from './report.js';
import { openTranscript } from './transcript.js';

/** In milliseconds, after a signal: time enough to end the bots and write a class's reports. */
const TIME_TO_STOP = 10_000;

export async function runArena(named: readonly Entrant[], flags: ArenaFlags): Promise<void> {
  const pupils = flags.folder === undefined ? undefined : enterClass(flags.folder, named);
  const { style, first, match, threads, moveTime, save, transcript, seed = pupils?.seed ?? secureSeed() } = flags;
  const { format, entrants, games, gamesInAll } = planFrom([...(pupils?.entrants ?? []), ...named], flags);
  const rules = rulesFrom(flags);
  // Found out now, and not after a long run.
  if (flags.plot) accessSync(dirname(flags.plot), constants.W_OK);
  const launcher = launcherFrom(flags);
  const names = entrants.map(({ name }) => name);
  const hasReports =
    format === 'league' && (flags.reports !== undefined || entrants.some((entrant) => !('level' in entrant)));
  const files = hasReports ? new LeagueFiles(flags.reports ?? runPath('leagues'), entrants) : undefined;
  const progress = showProgress(gamesInAll);
  const warnOfForfeits = forfeitWarner(names, progress.say);
  let played = 0;

  const contest: Contest = {
    ...{ rules, seed, style, entrants, format, first, games, match, threads, moveTime, launcher },
    workerFile: join(__dirname, 'worker.cjs'),
    logFor: openLogs(flags.log, names, files),
    keepRecords: Boolean(save),
    stop: stopOnSignals(TIME_TO_STOP),
    onLine: transcript ? openTranscript(transcript, names) : undefined,
    onGame(seats, game) {
      played++;
      progress.advance();
      warnOfForfeits(seats, game);
      files?.note(seats, game);
      if (save && game.record) addRecord(join(save, recordName(format, seats, game.number)), game.record);
    },
  };
  const { fixtures, nonStarters } = await playContest(contest);
  progress.stop();
  const stopped = played < gamesInAll;
  if (played > 0) publish(contest, fixtures, stopped, flags, files);
  if (stopped) warn(`Stopped after ${played} of ${t.games(gamesInAll)}.`);
  if (files && played > 0) warn(`The marks, and each bot’s report and log, are in ${files.folder}`);
  if (nonStarters.length > 0) {
    warn(`Could not start, and so lost every game: ${nonStarters.map((entrant) => names[entrant]).join(', ')}`);
    process.exitCode ??= BAD_INPUT;
  }
}

function enterClass(folder: string, named: readonly Entrant[]): ClassFolder {
  const pupils = readClassFolder(
    folder,
    named.map(({ name }) => name),
  );
  for (const { name, why } of pupils.leftOut) warn(`Left out ${name}: ${why}`);
  if (pupils.entrants.length === 0) throw new Error(`No bot was found in ${folder}`);
  return pupils;
}

/** Each bot has a log of its own. `--log` takes what all of them write. */
function openLogs(path: string | undefined, names: readonly string[], files?: LeagueFiles): Contest['logFor'] {
  const shared = path === undefined ? undefined : openBotLog(path);
  return (entrant) => {
    if (!files) return shared ?? openBotLog(`${runPath('bot-logs')}-entrant-${entrant + 1}.log`, names[entrant]);
    const own = files.openLog(entrant);
    return (text) => {
      own(text);
      shared?.(text);
    };
  };
}

/** Tells of each entrant's first forfeit at once, so that a hopeless run can be stopped. */
function forfeitWarner(
  names: readonly string[],
  say: (line: string) => void,
): (seats: Seats, game: PlayedGame) => void {
  const warned = new Set<number>();
  return (seats, { number, scorecards }) => {
    seats.forEach((entrant, seat) => {
      const { forfeit } = scorecards[seat];
      if (!forfeit || warned.has(entrant)) return;
      warned.add(entrant);
      say(`${names[entrant]} forfeits game ${number}: it ${forfeit}`);
    });
  };
}

function recordName(format: Format, seats: Seats, game: number): string {
  const numbers = seats.map((entrant) => entrant + 1).join('-');
  const suffixes = { shooting: `-entrant-${numbers}`, versus: '', league: `-entrants-${numbers}` };
  return `game-${game}${suffixes[format]}.json`;
}

function publish(
  contest: Contest,
  fixtures: readonly Fixture[],
  stopped: boolean,
  flags: ArenaFlags,
  files?: LeagueFiles,
): void {
  const { rules, seed, games, first, match, format } = contest;
  const names = contest.entrants.map(({ name }) => name);
  const setting = describe(contest) + (stopped ? ', stopped early' : '');
  const style = format === 'shooting' ? contest.style : null;
  const head = { rules, seed, format, games, first, match, style, ...(stopped && { stopped }) };

  function show<Table>(table: Table, asText: (table: Table) => string[], asCsv: (table: Table) => string): void {
    if (flags.json) printJson({ ...head, entrants: table });
    else if (flags.csv) process.stdout.write(asCsv(table));
    else
      print([...flow(rulesLine(rules), process.stdout.columns || Infinity), printable(setting), '', ...asText(table)]);
  }

  if (format === 'league') {
    const table = leagueTable(names, fixtures, contest);
    show(table, reportLeague, leagueAsCsv);
    return files?.write({ ...head, entrants: table });
  }
  const results = fixtures.flatMap(({ scorecards }) => scorecards);
  const table = standings(names, results, contest, format === 'versus', isSalvo(rules));
  show(table, reportStandings, standingsAsCsv);
  if (!flags.plot) return;
  keepAside(flags.plot);
  writeFileSync(flags.plot, plot(setting, table));
}

function describe({ games, match, format, style, seed }: Contest): string {
  const inMatches = match ? ` in matches of ${match}` : '';
  const how = { shooting: `on ${style} fleets`, versus: 'head to head', league: 'for each pair' };
  return `${t.games(games)}${inMatches} ${how[format]}, seed ${seed}`;
}
