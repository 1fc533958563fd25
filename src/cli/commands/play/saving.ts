import { Autosave, type SavePlan } from '../../../disk/autosave.js';
import type { LocalSeat } from '../../../match/local-seat.js';
import { t } from '../../../words/en/saving.js';
import { COMMAND, explain, warn } from '../../output.js';

/** Saves the game after every move, and says on the way out how to go on with it. */
export function keepSaved(seat: LocalSeat, plan: SavePlan, report: (message: string) => void): void {
  const autosave = new Autosave(plan, {
    keptAside: (file, copy) => report(t.keptAside(file, copy)),
    failed: (error) => report(t.notSaving(explain(error))),
  });

  function save(): void {
    const { phase, fleet, round } = seat.view;
    if (phase !== 'placing' || fleet) autosave.save(round, seat.record);
  }

  seat.subscribe(save);
  save();
  process.once('exit', () => {
    if (autosave.failure) return warn(t.notSaved(explain(autosave.failure)));
    const path = autosave.pathOf(seat.view.round);
    if (!path || seat.record.winner !== null) return;
    const named = plan.file ?? plan.resumed;
    warn(t.saved(named ? `${COMMAND} --resume ${path}` : `${COMMAND} --resume`));
  });
}
