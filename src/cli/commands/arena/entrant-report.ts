import { adviceOn } from '../../../arena/advice.js';
import { excerpt } from '../../../arena/answers.js';
import type { Trace } from '../../../arena/bot.js';
import type { Case, Casebook, Loss } from '../../../arena/casebook.js';
import type { LeagueRow } from '../../../arena/league.js';
import type { Rules } from '../../../game/rules.js';
import { wrap } from '../../../terminal/render/layout.js';
import { printable, rulesLine } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';

export const [LOG_FILE, LOST_GAME_FILE] = ['log.txt', 'lost-game.json'];
const WIDTH = 100;
/** Room for a whole fleet. */
const LONGEST_LINE = 600;
/** The lines of a traceback that are Node's own, or those by which Python is started. */
const NOT_THEIR_CODE = /^ +(at .*\bnode:|File "<string>", line 1, in <module>|File ".*\brunpy\b)/;
const SPEAKERS = { sent: 'referee: ', received: 'your bot:' };

export interface ReportedLeague {
  readonly rules: Rules;
  /** By entrant. */
  readonly names: readonly string[];
  readonly stopped: boolean;
}

/** What one bot's author is told: the mark, each kind of fault with its lines and a remedy, and a game to watch. */
export function reportEntrant(row: LeagueRow, { cases, lostGame }: Casebook, league: ReportedLeague): string[] {
  const { name, rank, played, won, forfeits } = row;
  const where = ({ game, rival }: Loss): string => `game ${game} against ${league.names[rival]}`;

  function reportCase(found: Case): string[] {
    const { count, reason, fault, trace } = found;
    return [
      '',
      `== A fault that cost ${t.games(count)} ==`,
      ...paragraph(`${count > 1 ? 'First in' : 'In'} ${where(found)}, your bot ${reason}`),
      ...(trace ? reportTrace(trace) : []),
      '',
      'What to do:',
      ...(fault ? adviceOn(fault, league.rules) : []).flatMap((advice) => paragraph(advice, '  - ')),
    ];
  }

  const lines = [
    `Report for ${name}`,
    '',
    `Your bot won ${won} of ${t.games(played)}, and is ranked ${rank} of ${league.names.length}.`,
    ...(league.stopped ? ['The league was stopped early, so these are the results so far.'] : []),
    forfeits.length > 0
      ? `It forfeited ${t.games(forfeits.length)}: a bot loses at once if it fails or breaks a rule.`
      : 'It forfeited no game.',
    ...paragraph(`Rules: ${rulesLine(league.rules).join(' ')}`),
    ...cases.flatMap(reportCase),
    '',
    ...(lostGame
      ? [
          `To watch ${where(lostGame)}, which it lost, run this in the report’s folder:`,
          `  battleship replay ${LOST_GAME_FILE}`,
          '',
        ]
      : []),
    `What it wrote to standard error is in ${LOG_FILE}.`,
  ];
  return lines.map(printable);
}

function reportTrace({ lines, lastWords }: Trace): string[] {
  const exchange = lines.map(([direction, line]) => `  ${SPEAKERS[direction]} ${excerpt(line, LONGEST_LINE)}`);
  const mark = lines.at(-1)?.[0] === 'received' ? 'this is the bad line' : 'no answer came to this';
  const errors = lastWords
    .split(/\r?\n/)
    .filter((line) => !NOT_THEIR_CODE.test(line))
    .slice(-20)
    .map((line) => `  ${line.replaceAll('\t', '    ')}`);
  return [
    ...(exchange.length > 0 ? ['', 'The last lines of that game:', ...exchange, `            ^ ${mark}`] : []),
    ...(lastWords ? ['', 'The last that it wrote to standard error:', ...errors] : []),
  ];
}

function paragraph(text: string, bullet: string = ''): string[] {
  const lines = wrap(printable(text), WIDTH - bullet.length);
  return lines.map((line, row) => (row === 0 ? bullet : ' '.repeat(bullet.length)) + line);
}
