import { proxy } from 'comlink';
import { useEffect, useReducer } from 'preact/hooks';
import { startWorker } from '../background.js';
import type { StoredGame } from '../storage/games.js';
import type { Findings, News } from './work.js';

const NOTHING_YET: Findings = { judged: 0, exact: [], fleet: [], done: false };

/** Reviews a game in a worker of its own, which is stopped when the review is left. */
export function useReview({ record, you }: StoredGame): Findings {
  const [findings, tell] = useReducer(withNews, NOTHING_YET);
  useEffect(() => {
    const { remote, stop } = startWorker();
    void remote.review(
      record,
      you,
      proxy((news: News) => tell(news)),
    );
    return stop;
  }, []);
  return findings;
}

function withNews(findings: Findings, { exact = [], fleet = [], ...rest }: News): Findings {
  return { ...findings, ...rest, exact: [...findings.exact, ...exact], fleet: [...findings.fleet, ...fleet] };
}
