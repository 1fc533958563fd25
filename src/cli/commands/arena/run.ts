import { Presets, SingleBar } from 'cli-progress';
import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Entrant, PlayedGame } from '../../../arena/batch.js';
import { leagueTable } from '../../../arena/league.js';
import { plot } from '../../../arena/plot.js';
import { standings } from '../../../arena/statistics.js';
import { type Fixture, type Format, runTournament, type Seats, type Tournament } from '../../../arena/tournament.js';
import { isSalvo } from '../../../game/turns.js';
import { addRecord } from '../../../storage/node/write-record.js';
import { flow } from '../../../terminal/render/layout.js';
import { rulesLine } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { openBotLog } from '../../bot-log.js';
import { rulesFrom, secureSeed } from '../../flags.js';
import { print, printJson, warn } from '../../output.js';
import { exitOnSignals } from '../../signals.js';
import { leagueAsCsv, standingsAsCsv } from './csv.js';
import { reportLeague } from './league-report.js';
import { type ArenaFlags, planFrom } from './plan.js';
import { reportStandings } from './report.js';
import { openTranscript } from './transcript.js';

export async function runArena(named: readonly Entrant[], flags: ArenaFlags): Promise<void> {
  const { style, first, match, threads, moveTime, save, transcript, seed = secureSeed() } = flags;
  const { format, entrants, games, gamesInAll } = planFrom(named, flags);
  const rules = rulesFrom(flags);
  // Found out now, and not after a long run.
  if (flags.plot) accessSync(dirname(flags.plot), constants.W_OK);
  const names = entrants.map(({ name }) => name);
  const warnOfForfeits = forfeitWarner(names);
  const bar = new SingleBar(
    { format: '{bar} {percentage}% · {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );
  exitOnSignals();
  process.once('exit', () => bar.stop());

  const tournament: Tournament = {
    ...{ rules, seed, style, entrants, format, first, games, match, threads },
    workerFile: join(__dirname, 'worker.cjs'),
    bots: { moveTime, log: openBotLog(flags.log) },
    keepRecords: Boolean(save),
    onLine: transcript ? openTranscript(transcript, names) : undefined,
    onGame(seats, game) {
      bar.increment();
      warnOfForfeits(seats, game);
      if (save && game.record) addRecord(join(save, recordName(format, seats, game.number)), game.record);
    },
  };
  bar.start(gamesInAll, 0);
  const fixtures = await runTournament(tournament);
  bar.stop();
  publish(tournament, fixtures, flags);
}

/** Tells of each entrant's first forfeit at once, so that a hopeless run can be stopped. */
function forfeitWarner(names: readonly string[]): (seats: Seats, game: PlayedGame) => void {
  const warned = new Set<number>();
  return (seats, { number, scorecards }) => {
    seats.forEach((entrant, seat) => {
      const { forfeit } = scorecards[seat];
      if (!forfeit || warned.has(entrant)) return;
      warned.add(entrant);
      warn(`${names[entrant]} forfeits game ${number}: it ${forfeit}`);
    });
  };
}

function recordName(format: Format, seats: Seats, game: number): string {
  const numbers = seats.map((entrant) => entrant + 1).join('-');
  const suffixes = { shooting: `-entrant-${numbers}`, versus: '', league: `-entrants-${numbers}` };
  return `game-${game}${suffixes[format]}.json`;
}

function publish(tournament: Tournament, fixtures: readonly Fixture[], flags: ArenaFlags): void {
  const { rules, seed, games, first, match, format } = tournament;
  const names = tournament.entrants.map(({ name }) => name);
  const setting = describe(tournament);

  function show<Table>(table: Table, asText: (table: Table) => string[], asCsv: (table: Table) => string): void {
    const style = format === 'shooting' ? tournament.style : null;
    if (flags.json) printJson({ rules, seed, format, games, first, match, style, entrants: table });
    else if (flags.csv) process.stdout.write(asCsv(table));
    else print([...flow(rulesLine(rules), process.stdout.columns || Infinity), setting, '', ...asText(table)]);
  }

  if (format === 'league') return show(leagueTable(names, fixtures, tournament), reportLeague, leagueAsCsv);
  const results = fixtures.flatMap(({ scorecards }) => scorecards);
  const table = standings(names, results, tournament, format === 'versus', isSalvo(rules));
  show(table, reportStandings, standingsAsCsv);
  if (flags.plot) writeFileSync(flags.plot, plot(setting, table));
}

function describe({ games, match, format, style, seed }: Tournament): string {
  const inMatches = match ? ` in matches of ${match}` : '';
  const how = { shooting: `on ${style} fleets`, versus: 'head to head', league: 'for each pair' };
  return `${t.games(games)}${inMatches} ${how[format]}, seed ${seed}`;
}
