import { Presets, SingleBar } from 'cli-progress';
import { t } from '../../../words/terminal.js';
import { warn } from '../../output.js';

/** In milliseconds. A quick run says nothing, and a long one does not fill a log. */
const [FIRST_PAUSE, LONGEST_PAUSE] = [2000, 30_000];

export interface Progress {
  /** One more game is over. */
  readonly advance: () => void;
  /** Says something without breaking the bar. */
  readonly say: (line: string) => void;
  readonly stop: () => void;
}

/** On standard error: a bar on a terminal, and otherwise a line now and then. */
export function showProgress(games: number): Progress {
  return process.stderr.isTTY ? asBar(games) : asLines(games);
}

function asBar(games: number): Progress {
  const format = '{bar} {value} of {total} games · {eta_formatted} left';
  const bar = new SingleBar(
    { format, barsize: 30, clearOnComplete: true, etaBuffer: 1000, forceRedraw: true },
    Presets.shades_classic,
  );
  let played = 0;
  bar.start(games, played);
  process.once('exit', () => bar.stop());
  return {
    advance: () => bar.update(++played),
    say(line) {
      // When the bar stops, it takes the cursor back to where it started.
      bar.stop();
      warn(line);
      bar.start(games, played);
    },
    stop: () => bar.stop(),
  };
}

function asLines(games: number): Progress {
  let played = 0;
  let timer: NodeJS.Timeout;
  function tellAfter(pause: number): void {
    timer = setTimeout(() => {
      warn(`Played ${played} of ${t.games(games)} (${Math.floor((100 * played) / games)}%)`);
      tellAfter(Math.min(2 * pause, LONGEST_PAUSE));
    }, pause).unref();
  }
  tellAfter(FIRST_PAUSE);
  return { advance: () => void played++, say: warn, stop: () => clearTimeout(timer) };
}
