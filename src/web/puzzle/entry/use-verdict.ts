import { useEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../../puzzle/puzzle.js';
import { startSolver } from '../solver.js';
import type { Verdict } from './examine.js';

/** In milliseconds: about the gap between a quick typist's keys, so that a run of counts starts one search. */
const PAUSE = 150;

/** Nothing until the search for this very puzzle ends. A search for an earlier one is abandoned. */
export function useVerdict(puzzle: Puzzle | undefined): Verdict | undefined {
  const key = JSON.stringify(puzzle);
  const [found, setFound] = useState<{ key: string; verdict: Verdict }>();
  const solver = useRef<ReturnType<typeof startSolver> | undefined>(undefined);

  function stop(): void {
    solver.current?.stop();
    solver.current = undefined;
  }

  useEffect(() => {
    if (!puzzle) return;
    let searching = false;
    const timer = setTimeout(() => {
      searching = true;
      solver.current ??= startSolver();
      void solver.current.remote.examine(puzzle).then((verdict) => {
        searching = false;
        setFound({ key, verdict });
      });
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      if (searching) stop();
    };
  }, [key]);
  useEffect(() => stop, []);

  return found && found.key === key ? found.verdict : undefined;
}
