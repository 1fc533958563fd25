import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { isYourMove, targetingOf, type View } from '../../game/view.js';
import { hintOf } from '../../play/hint.js';
import type { Overlays } from '../../play/picture.js';
import type { Seat } from '../../play/seat.js';
import { pendingCells } from '../../play/status.js';
import { type Call, callLine, toggleCell } from '../../play/volley.js';
import type { Odds } from '../../odds/odds.js';
import { wordHint, wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { background } from '../background.js';
import { t } from '../language.js';
import { volleys } from '../storage/games.js';

/** In cells. */
const WIDEST_FOR_A_FINGER = 14;

/** A seat, and the id under which its present game is stored. */
export interface SeatedGame {
  readonly id: string;
  readonly seat: Seat;
}

export interface Volley {
  /** Whether a volley is on its way to the server. */
  readonly pending: boolean;
  readonly called: readonly Cell[];
  readonly overlays: Overlays;
  readonly notice: string;
  readonly refuse: (refusal: AnyRefusal) => void;
  /** Fires at a cell, or first aims if it is too small for a finger. In a salvo, adds it to the volley or takes it out. */
  readonly choose: (cell: Cell) => void;
  /** Returns whether any of the line was taken. */
  readonly type: (line: string) => boolean;
  readonly hint: () => Promise<void>;
}

/** The player's side of a turn: the volley being chosen, the hint, and the reason for a refusal. */
export function useVolley({ id, seat }: SeatedGame): Volley {
  const [hinted, setHinted] = useState<{ odds: Odds; advice: readonly Cell[]; shots: number }>();
  const [refused, setRefused] = useState<{ refusal?: AnyRefusal; moment: string }>();
  const { view } = seat;
  const targeting = targetingOf(view, view.you ?? 0);
  const after = targeting.answers.length;
  const stored = volleys.get(id);
  const called = stored?.after === after && isYourMove(view) ? stored.called : [];
  const pending = pendingCells(seat.table);
  const odds = hinted?.shots === after ? hinted.odds : undefined;
  const hint = hinted && odds && hintOf(targeting.grid, odds, hinted.advice, called);
  const refuse = (refusal?: AnyRefusal): void =>
    setRefused({ refusal, moment: momentOf(seat.view, volleys.get(id)?.called) });

  // The volley stays stored until it is answered, so that a reload while it is pending leaves it aimed.
  async function follow(call: Call): Promise<void> {
    if (isYourMove(seat.view)) volleys.set(id, { after, called: call.called });
    refuse(call.refusals.at(-1));
    if (!call.ready) return;
    const fired = await seat.act({ type: 'fire', cells: call.called });
    if (fired.ok) volleys.remove(id);
    else refuse(fired.refusal);
  }

  function type(line: string): boolean {
    if (pending.length > 0) return false;
    const call = callLine(seat.view, called, line);
    void follow(call);
    return call.ready || call.called.some((cell) => !called.includes(cell));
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
    if (!found.ok) return;
    const advice = await background.advise(view.rules, targeting.answers, view.volley);
    setHinted({ odds: found.value, advice, shots: after });
    seat.noteHint?.();
  }

  function notice(): string {
    if (pending.length > 0) return seat.table?.connection === 'open' ? '' : t().shotWaits;
    if (refused?.refusal && refused.moment === momentOf(view, stored?.called)) return wordRefusal(t(), refused.refusal);
    if (view.volley === 1 && called.length === 1) return t().aimed(called[0]);
    return odds && view.phase === 'playing' ? wordHint(t(), hint) : '';
  }

  return {
    called,
    pending: pending.length > 0,
    overlays: { called: [...called, ...pending], chances: odds?.chances, advised: [hint?.cell] },
    notice: notice(),
    refuse,
    choose,
    type,
    hint: askHint,
  };
}

/** A refusal is shown until the game moves on, or the volley changes. */
function momentOf({ phase, shots }: View, called: readonly Cell[] = []): string {
  return [phase, shots.length, ...called].join();
}
