import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { targetingOf, type View } from '../../game/view.js';
import { hintOf } from '../../match/hint.js';
import type { Overlays } from '../../match/picture.js';
import type { Seat } from '../../match/seat.js';
import { type Call, callLine, toggleCell } from '../../match/volley.js';
import type { Odds } from '../../odds/odds.js';
import { wordHint, wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { background } from '../background.js';
import { t } from '../language.js';

/** In cells. */
const WIDEST_FOR_A_FINGER = 14;

export interface Volley {
  readonly called: readonly Cell[];
  readonly overlays: Overlays;
  readonly notice: string;
  readonly refuse: (refusal: AnyRefusal) => void;
  /** Fires at a cell, or first aims if it is too small for a finger. In a salvo, adds it to the volley or takes it out. */
  readonly choose: (cell: Cell) => void;
  readonly type: (line: string) => void;
  readonly hint: () => Promise<void>;
}

/** The player's side of a turn: the volley being chosen, the hint, and the reason for a refusal. */
export function useVolley(seat: Seat): Volley {
  const [called, setCalled] = useState<readonly Cell[]>([]);
  const [hinted, setHinted] = useState<{ odds: Odds; shots: number }>();
  const [refused, setRefused] = useState<{ refusal?: AnyRefusal; moment: string }>();
  const { view } = seat;
  const targeting = targetingOf(view, view.you ?? 0);
  const odds = hinted?.shots === targeting.answers.length ? hinted.odds : undefined;
  const hint = odds && hintOf(targeting, odds, called);
  const refuse = (refusal?: AnyRefusal): void => setRefused({ refusal, moment: momentOf(seat.view) });

  async function follow(call: Call): Promise<void> {
    refuse(call.refusals.at(-1));
    setCalled(call.ready ? [] : call.called);
    if (!call.ready) return;
    const fired = await seat.act({ type: 'fire', cells: call.called });
    if (!fired.ok) refuse(fired.refusal);
  }

  function choose(cell: Cell): void {
    const fiddly = Math.max(view.rules.width, view.rules.height) > WIDEST_FOR_A_FINGER;
    const aiming = fiddly && matchMedia('(pointer: coarse)').matches && !called.includes(cell);
    const call = view.volley > 1 || aiming ? toggleCell : callLine;
    void follow(call(seat.view, called, cell));
  }

  async function askHint(): Promise<void> {
    const found = await background.odds(view.rules, targeting.answers);
    refuse(found.ok ? undefined : { code: 'too-crowded' });
    if (found.ok) setHinted({ odds: found.value, shots: targeting.answers.length });
  }

  function notice(): string {
    if (refused?.refusal && refused.moment === momentOf(view)) return wordRefusal(t(), refused.refusal);
    if (view.volley === 1 && called.length === 1) return t().aimed(called[0]);
    return odds && view.phase === 'playing' ? wordHint(t(), hint) : '';
  }

  return {
    called,
    overlays: { called, chances: odds?.chances, advised: [hint?.cell] },
    notice: notice(),
    refuse,
    choose,
    type: (line) => void follow(callLine(seat.view, called, line)),
    hint: askHint,
  };
}

/** A refusal is shown until the game moves on. */
function momentOf({ phase, shots }: View): string {
  return `${phase} ${shots.length}`;
}
