import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { isYourMove, targetingOf, type View } from '../../game/view.js';
import type { Seat } from '../../match/seat.js';
import type { Odds } from '../../odds/odds.js';
import { t } from '../messages.js';
import { thinker } from '../background.js';
import { percent, wordRefusal } from '../wording.js';

/** In cells. */
const WIDEST_FOR_A_FINGER = 14;

export interface Gunnery {
  readonly called: readonly Cell[];
  readonly odds: Odds | undefined;
  readonly notice: string;
  readonly tell: (notice: string) => void;
  /** Fires at a cell, or first aims if it is too small for a finger. In a salvo, adds it to the volley or takes it out. */
  readonly choose: (cell: Cell) => void;
  /** Adds cells to the volley, dropping only the bad ones, and fires it once it is full. */
  readonly call: (cells: readonly Cell[]) => void;
  readonly hint: () => Promise<void>;
}

/** The player's side of a turn: the volley being chosen, the hint, and the reason for a refusal. */
export function useGunnery(seat: Seat): Gunnery {
  const [called, setCalled] = useState<readonly Cell[]>([]);
  const [hinted, setHinted] = useState<{ odds: Odds; shots: number }>();
  const [said, setSaid] = useState({ notice: '', moment: '' });
  const { view } = seat;
  const targeting = targetingOf(view, view.you ?? 0);
  const tell = (notice: string): void => setSaid({ notice, moment: momentOf(seat.view) });

  function add(cells: readonly Cell[], fireWhenFull: boolean): void {
    if (!isYourMove(seat.view)) return tell(wordRefusal({ code: 'not-your-turn' }));
    const volley = view.volley === 1 && cells.length > 0 ? [] : [...called];
    let complaint = '';
    for (const cell of cells) {
      const aimed = targeting.checkAim([...volley, cell]);
      if (!aimed.ok) complaint = wordRefusal(aimed.refusal);
      else if (volley.length < view.volley) volley.push(cell);
      else complaint = t.volleyFull;
    }
    const firing = fireWhenFull && volley.length === view.volley && complaint !== t.volleyFull;
    tell(complaint || (cells.length > 0 || firing ? '' : wordRefusal({ code: 'wrong-count', expected: view.volley })));
    setCalled(firing ? [] : volley);
    if (firing)
      void seat.act({ type: 'fire', cells: volley }).then((fired) => fired.ok || tell(wordRefusal(fired.refusal)));
  }

  function choose(cell: Cell): void {
    if (view.volley > 1)
      return called.includes(cell) ? setCalled(called.filter((other) => other !== cell)) : add([cell], false);
    const fiddly =
      Math.max(view.rules.width, view.rules.height) > WIDEST_FOR_A_FINGER && matchMedia('(pointer: coarse)').matches;
    if (!fiddly || called.includes(cell) || !isYourMove(seat.view) || !targeting.checkAim([cell]).ok)
      return add([cell], true);
    setCalled([cell]);
    tell(t.aimed(cell));
  }

  async function hint(): Promise<void> {
    const odds = await thinker.odds(view.rules, targeting.answers);
    if (!odds.ok || !odds.value.best) return tell(wordRefusal({ code: 'too-crowded' }));
    const { best, chances, exact } = odds.value;
    setHinted({ odds: odds.value, shots: targeting.answers.length });
    setSaid({
      notice: t.likeliest(best, percent(chances[targeting.grid.indexOf(best)], exact)),
      moment: momentOf(view),
    });
  }

  return {
    called,
    odds: hinted?.shots === targeting.answers.length ? hinted.odds : undefined,
    notice: said.moment === momentOf(view) ? said.notice : '',
    tell,
    choose,
    call: (cells) => add(cells, true),
    hint,
  };
}

/** A notice lasts until the game moves on. */
function momentOf({ phase, shots }: View): string {
  return `${phase} ${shots.length}`;
}
