import { join, resolve } from 'node:path';
import type { LocalSeat } from '../match/local-seat.js';
import { gamesFolder } from './data-folder.js';
import { secureSeed } from './flags.js';
import { COMMAND, explain, warn } from './output.js';
import { keepAside, writeRecord } from './write-record.js';

export interface SavePlan {
  /** The file that holds the present game, whichever game of the match that is. */
  readonly file?: string;
  /** The file that the first game was read from. */
  readonly resumed?: string;
}

/** Writes the game after every move. Trouble with the disk is reported once and never stops play. */
export function autosave(seat: LocalSeat, plan: SavePlan, report: (message: string) => void): void {
  let path: string | undefined;
  let round = 0;
  let failure = '';

  function pathForNewGame(): string {
    const resumed = round === 0 ? plan.resumed : undefined;
    if (!plan.file) return resumed ?? newGamePath();
    const kept = resumed && resolve(resumed) === resolve(plan.file) ? undefined : keepAside(plan.file);
    if (kept) report(`What ${plan.file} held is kept as ${kept}.`);
    return plan.file;
  }

  function save(): void {
    const { view } = seat;
    if (view.phase === 'placing' && !view.fleet) return;
    try {
      if (!path || view.round !== round) [path, round] = [pathForNewGame(), view.round];
      writeRecord(path, seat.record);
      failure = '';
    } catch (error) {
      if (!failure) report(`Warning: this game is not being saved (${explain(error)}).`);
      failure = explain(error);
    }
  }

  seat.subscribe(save);
  save();
  process.once('exit', () => {
    if (failure) warn(`The game was not saved (${failure}).`);
    else if (path && seat.record.winner === null && seat.view.round === round) {
      warn(`Saved. To go on: ${COMMAND} --resume${(plan.file ?? plan.resumed) ? ` ${path}` : ''}`);
    }
  });
}

/** Every game gets a file of its own, so a new one never replaces another. */
function newGamePath(): string {
  return join(gamesFolder(), `${new Date().toISOString().slice(0, 10)}-${secureSeed().slice(0, 8)}.json`);
}
