import { join } from 'node:path';
import type { Entrant } from '../../../arena/batch.js';
import { Casebook } from '../../../arena/casebook.js';
import type { Seats } from '../../../arena/contest.js';
import type { LeagueRow } from '../../../arena/league.js';
import type { SeatedGame } from '../../../arena/sitting.js';
import type { Rules } from '../../../game/rules.js';
import { UTF8_MARK } from '../../../protocol/csv.js';
import { addFile, addRecord } from '../../../storage/node/write-record.js';
import { keepLog } from '../../bot-log.js';
import { safeJson } from '../../output.js';
import { leagueAsCsv } from './csv.js';
import { LOG_FILE, LOST_GAME_FILE, reportEntrant } from './entrant-report.js';

const [MARKS_FILE, RESULTS_FILE] = ['marks.csv', 'results.json'];
/** In characters of up to four bytes, within the 255 bytes that a file's name may have. */
const LONGEST_NAME = 60;

/** What a league leaves in a folder: the marks, and for each bot a folder that can be handed to its author. */
export class LeagueFiles {
  readonly folder: string;
  readonly #names: readonly string[];
  /** By entrant. A built-in level has none. */
  readonly #bots: ({ readonly folder: string; readonly casebook: Casebook } | undefined)[];

  constructor(folder: string, entrants: readonly Entrant[]) {
    this.folder = folder;
    this.#names = entrants.map(({ name }) => name);
    this.#bots = folderNames(this.#names).map((name, entrant) =>
      'level' in entrants[entrant] ? undefined : { folder: join(folder, name), casebook: new Casebook(entrant) },
    );
  }

  openLog(entrant: number): (text: Buffer) => void {
    const path = join(this.#bots[entrant]!.folder, LOG_FILE);
    addFile(path, '');
    const log = keepLog(path);
    return (text) => log.isFull() || log.write(withoutControls(text));
  }

  note(seats: Seats, game: SeatedGame): void {
    for (const entrant of seats) this.#bots[entrant]?.casebook.note(seats, game);
  }

  write(results: { rules: Rules; entrants: readonly LeagueRow[]; stopped?: true }): void {
    const { rules, entrants: table, stopped = false } = results;
    addFile(join(this.folder, MARKS_FILE), UTF8_MARK + leagueAsCsv(table));
    addFile(join(this.folder, RESULTS_FILE), `${safeJson(results)}\n`);
    for (const row of table) {
      const bot = this.#bots[this.#names.indexOf(row.name)];
      if (!bot) continue;
      const record = bot.casebook.lostGame?.record;
      if (record) addRecord(join(bot.folder, LOST_GAME_FILE), record);
      const report = reportEntrant(row, bot.casebook, { rules, names: this.#names, stopped });
      addFile(join(bot.folder, 'report.txt'), `${report.join('\n')}\n`);
    }
  }
}

/** A teacher may print a log on a terminal. It goes by bytes, as a character may be split between two writes. */
function withoutControls(text: Buffer): Buffer {
  // eslint-disable-next-line no-control-regex -- they are what this is for
  const controls = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f]|\xc2[\x80-\x9f]/g;
  return Buffer.from(text.toString('latin1').replace(controls, '?'), 'latin1');
}

/** Each name as a file's, which is no path, flag or device, and differs from the others on any system. */
export function folderNames(names: readonly string[]): string[] {
  const taken = new Set([MARKS_FILE, RESULTS_FILE]);
  return names.map((name) => {
    const short = [...name.normalize()].slice(0, LONGEST_NAME).join('');
    const safe = short
      .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}/\\:*?"<>|$`]|^[-.~ ]|[. ]$/gu, '_')
      .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '_');
    let free = safe;
    for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${safe} (${copy})`;
    taken.add(free.toLowerCase());
    return free;
  });
}
