import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../puzzle/deduction/step.js';
import { parseCode } from '../../puzzle/formats/code.js';
import { SIZES } from '../../puzzle/generate.js';
import type { Mark, Puzzle } from '../../puzzle/puzzle.js';
import { Choice } from '../controls/choice.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { ShareLink } from '../controls/share-link.js';
import { t } from '../language.js';
import { go, rename, route } from '../route.js';
import { freshSeed } from '../seeds.js';
import { begunPuzzles, puzzles } from '../storage/puzzles.js';
import { makeDailyPuzzle, makePuzzle } from './make-puzzle.js';
import { PuzzlePlay } from './puzzle-play.js';
import { solver } from './solver.js';

interface Opened {
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly solution: readonly Mark[];
}

/** The board names its columns with one letter. */
const WIDEST = 26;

/** `name` is a puzzle's code or `daily`. Without one it is the newest unfinished puzzle, or else today's. */
export function PuzzleScreen({ name }: { name?: string }): VNode {
  const [opened, setOpened] = useState<Opened | 'bad'>();
  useLayoutEffect(() => {
    const stillHere = markPlace();
    void open(name ?? begunPuzzles().find(({ solved }) => !solved)?.code).then((found) => {
      if (!stillHere()) return;
      if (found) rename(`puzzle/${found.code}`);
      setOpened(found ?? 'bad');
    });
  }, []);

  if (opened === 'bad')
    return <MissingScreen reason={t().puzzle.badLink} path="puzzle/daily" offer={t().puzzle.daily} />;
  if (!opened) return <h1 class="lone">{t().puzzle.making}</h1>;
  return (
    <div class="solitaire">
      <PuzzlePlay {...opened} />
      <PuzzleMenu {...opened} />
    </div>
  );
}

/** Returns a test of whether the player has stayed on this screen. The address changes a moment before the route. */
function markPlace(): () => boolean {
  const [screen, address] = [route.peek(), location.hash];
  return () => route.peek() === screen && location.hash === address;
}

async function open(name: string | undefined): Promise<Opened | undefined> {
  const code = !name || name === 'daily' ? await makeDailyPuzzle() : name;
  const puzzle = parseCode(code);
  if (!puzzle || puzzle.width > WIDEST) return undefined;
  const { solutions, solution, proved } = await solver.solve(puzzle);
  return proved && solutions === 1 && solution ? { code, puzzle, solution } : undefined;
}

function PuzzleMenu({ code, puzzle }: Opened): VNode {
  const [size, setSize] = useState(SIZES.includes(puzzle.width) ? puzzle.width : 10);
  const [level, setLevel] = useState<Difficulty>(() => puzzles.get(code)?.level ?? 'medium');
  const [making, setMaking] = useState(false);

  async function another(): Promise<void> {
    if (making) return;
    setMaking(true);
    const stillHere = markPlace();
    const made = await makePuzzle(size, level, freshSeed());
    if (stillHere()) go(`puzzle/${made}`);
  }

  return (
    <div class="options">
      <div class="card switches">
        <Choice
          label={t().puzzle.size}
          value={size}
          options={SIZES}
          names={(side) => `${side}×${side}`}
          onChange={setSize}
        />
        <Choice
          label={t().puzzle.level}
          value={level}
          options={DIFFICULTIES}
          names={t().puzzle.levels}
          onChange={setLevel}
        />
        <button aria-busy={making} onClick={() => void another()}>
          {t().puzzle.another}
        </button>
        <a class="button" href="#/puzzle/daily">
          {t().puzzle.daily}
        </a>
        <div class="wide choice">
          {t().puzzle.share}
          <ShareLink link={new URL(`#/puzzle/${code}`, location.href).href} />
        </div>
      </div>
    </div>
  );
}
