import { Autosave, type SavePlan } from '../../../storage/node/autosave.js';
import type { GameRecord } from '../../../game/record.js';
import type { HotSeat } from '../../../play/hot-seat.js';
import type { LocalSeat } from '../../../play/local-seat.js';
import { t } from '../../../words/en/saving.js';
import { COMMAND, explain, warn } from '../../output.js';

export interface Saving extends SavePlan {
  /** The resumed game's record, as it was read. */
  readonly opened?: GameRecord;
  /** A piped game gets no new id or date, so that a seed always gives the same file. */
  readonly interactive: boolean;
}

/** Saves the game after every move, and says on the way out how to go on with it. Returns a way to ask for its id. */
export function keepSaved(
  seat: LocalSeat | HotSeat,
  saving: Saving,
  report: (message: string) => void,
): () => string | undefined {
  const { opened, interactive } = saving;
  let id = opened?.id;
  let date = opened?.date;
  let round = seat.view.round;
  let progress = opened && progressOf(opened);
  let divertedFrom: string | undefined;

  const autosave = new Autosave(saving, {
    keptAside: (file, copy) => report(t.keptAside(file, copy)),
    diverted(file, beside) {
      divertedFrom = file;
      // From here on the two processes play different games.
      id = undefined;
      report(t.inUse(file, beside));
    },
    failed: (error) => report(t.notSaving(explain(error))),
  });

  function noted(): GameRecord {
    const { record } = seat;
    if (interactive) id ??= crypto.randomUUID();
    if (interactive && progressOf(record) !== progress) date = new Date().toISOString();
    progress = progressOf(record);
    return { ...record, id, date };
  }

  function save(): void {
    const { view } = seat;
    if (view.round !== round) [round, id, date] = [view.round, undefined, undefined];
    if (view.phase !== 'placing' || view.placed[0]) autosave.save(round, noted);
  }

  seat.subscribe(save);
  save();
  process.once('exit', () => {
    if (autosave.failure) return warn(t.notSaved(explain(autosave.failure)));
    const path = autosave.pathOf(seat.view.round);
    if (!path) return;
    if (seat.record.winner !== null) return divertedFrom && warn(t.inUse(divertedFrom, path));
    const named = saving.file ?? saving.resumed;
    warn(t.saved(named ? `${COMMAND} --resume ${path}` : `${COMMAND} --resume`));
  });
  return () => id;
}

/** Changes with every move. */
function progressOf({ first, shots, winner }: GameRecord): string {
  return `${first} ${shots.length} ${winner}`;
}
