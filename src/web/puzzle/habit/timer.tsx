import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Pencil } from '../../../puzzle/pencil.js';
import { Icon } from '../../controls/icon.js';
import { t } from '../../language.js';
import { isBegun, puzzles, UNTOUCHED } from '../../storage/puzzles.js';
import { changeSettings, settings } from '../../settings.js';
import { changeTiming, solvings, timings, UNTIMED } from '../../storage/timings.js';
import type { Opened } from '../open-puzzle.js';
import { dayPlayed } from './efforts.js';
import { advance, clockFace, TICK } from './stopwatch.js';

/** The time spent on a puzzle. A press hides the figures, and the counting goes on. */
export function Timer(opened: Opened): VNode {
  useTiming(opened);
  const { hideTimer } = settings.value;
  const face = clockFace(timings.get(opened.code)?.spent ?? 0);
  const action = hideTimer ? t().habit.showTimer : t().habit.hideTimer;
  return (
    <button class="timer" title={action} onClick={() => changeSettings({ hideTimer: !hideTimer })}>
      <Icon name="clock" />
      {!hideTimer && <time>{face}</time>}
      <span class="unseen">{action}</span>
    </button>
  );
}

/** Counts while the puzzle is unsolved, and keeps its first solving. */
function useTiming({ code, puzzle, solution }: Opened): void {
  const progress = puzzles.get(code) ?? UNTOUCHED;
  const solved = useMemo(() => new Pencil(puzzle, progress.marks).solves(solution), [progress]);
  const begun = isBegun(puzzle, progress);
  const hinted = progress.hints > 0;
  const cameSolved = useRef(solved).current;

  useLayoutEffect(() => {
    if (!timings.get(code)) changeTiming(code, { unranked: begun });
    if (hinted) changeTiming(code, { unranked: true });
  }, [hinted]);

  // Starting over takes nothing off the clock, since the player keeps what they learnt. Only a replay starts at zero.
  useLayoutEffect(() => {
    if (!begun && solvings.get(code)) changeTiming(code, { spent: 0 });
  }, [begun]);

  useLayoutEffect(() => {
    if (!solved) return countWhileVisible(code);
    const { spent, unranked } = timings.get(code) ?? UNTIMED;
    const time = unranked || cameSolved ? undefined : spent;
    if (!solvings.get(code)) solvings.set(code, { day: dayPlayed(progress), time });
    return undefined;
  }, [solved]);
}

/** Returns the way to stop. */
function countWhileVisible(code: string): () => void {
  let since: number | undefined;
  function tick(): void {
    const now = Date.now();
    if (since !== undefined) changeTiming(code, advance(timings.get(code) ?? UNTIMED, since, now));
    since = document.hidden ? undefined : now;
  }

  tick();
  const ticking = setInterval(tick, TICK);
  // This also comes before a reload.
  document.addEventListener('visibilitychange', tick);
  return () => {
    tick();
    clearInterval(ticking);
    document.removeEventListener('visibilitychange', tick);
  };
}
