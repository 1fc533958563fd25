import { basename } from 'node:path';
import type { GameRecord } from '../../../game/record.js';
import { isOver, roundAfter } from '../../../game/score.js';
import type { Saver, Snapshot } from '../../../play/local-game.js';
import { Autosave, type SavePlan } from '../../../storage/node/autosave.js';
import { isBegun, locateGame } from '../../../storage/node/saved-games.js';
import { t } from '../../../words/terminal.js';
import { COMMAND, explain, warn } from '../../output.js';

export interface Saving extends SavePlan {
  /** The resumed game's record, as it was read. */
  readonly opened?: GameRecord;
  /** A piped game is saved only to a named file, and gets no new id or date, so that a seed always gives the same file. */
  readonly interactive: boolean;
}

/** Saves each game of a match as a record in a file, and says on the way out how to go on with it. */
export function fileSaver(saving: Saving, report: (message: string) => void): Saver {
  const { opened, interactive, file, resumed } = saving;
  let latest: Snapshot | undefined;
  /** From then on two processes play different games, so this one needs an id of its own. */
  let diverted: { from: string; gameId?: string; newId: string } | undefined;

  const autosave = new Autosave(saving, {
    keptAside: (file, copy) => report(t.keptAside(file, copy)),
    diverted(from, beside) {
      diverted = { from, gameId: latest?.id, newId: crypto.randomUUID() };
      report(t.inUse(from, beside));
    },
    failed: (error) => report(t.notSaving(explain(error))),
  });

  function notesFor({ id, record }: Snapshot): Pick<GameRecord, 'id' | 'date'> {
    if (!interactive) return { id: diverted ? undefined : opened?.id, date: opened?.date };
    const unmoved = id === opened?.id && record.shots.length === opened.shots.length && record.ending === opened.ending;
    return {
      id: diverted?.gameId === id ? diverted.newId : id,
      date: unmoved ? opened.date : new Date().toISOString(),
    };
  }

  function save(snapshot: Snapshot): void {
    const { id, earlierWins } = snapshot;
    const record = { ...snapshot.record, earlierWins: roundAfter(earlierWins) > 1 ? earlierWins : undefined };
    latest = snapshot;
    if ((interactive || file) && isBegun(record)) autosave.save(id, () => ({ ...record, ...notesFor(snapshot) }));
  }

  process.once('exit', () => {
    if (autosave.failure) return warn(t.notSaved(explain(autosave.failure)));
    const path = latest && autosave.pathOf(latest.id);
    if (!latest || !path) return;
    if (isOver(latest.record)) return diverted && warn(t.inUse(diverted.from, path));
    // The data folder's path is long, and may have spaces in it.
    const name = locateGame(basename(path)) === path ? basename(path) : path;
    warn(t.saved((file ?? resumed) ? `${COMMAND} --resume ${name}` : `${COMMAND} --resume`));
  });
  return { newId: () => crypto.randomUUID(), save };
}
