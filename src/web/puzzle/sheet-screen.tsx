import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inPages } from '../../play/in-pages.js';
import { sizeName } from '../../play/puzzle/records.js';
import { MOST_PUZZLES, readPlan, sheetPath, type SheetPlan } from '../../play/puzzle/sheet-plan.js';
import { SIZES } from '../../puzzle/generate.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Mark } from '../../puzzle/signs.js';
import { CountChoice } from '../controls/choice.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { rename } from '../route.js';
import { freshSeed } from '../seeds.js';
import { KindChoice } from './cards.js';
import { Paper, PrintedPuzzle } from './paper.js';
import { startSolver } from './solver.js';

interface Made {
  readonly number: number;
  readonly puzzle: Puzzle;
  readonly solution?: readonly Mark[];
}

const shortSeed = (): string => freshSeed().slice(0, 6);

/** `parts` are those of the address after `sheet`. What they leave out is chosen here. */
export function SheetScreen({ parts }: { parts: readonly string[] }): VNode {
  const [count = '6', size = '8', level = 'easy', seed = shortSeed()] = parts;
  const [first] = useState(() => readPlan([count, size, level, seed]));
  if (first) return <Sheet first={first} />;
  const reason = t().puzzle.badSheet(MOST_PUZZLES, sizeName(SIZES[0]), sizeName(SIZES.at(-1)!));
  return <MissingScreen reason={reason} path="puzzle/sheet" offer={t().puzzle.sheet} />;
}

function Sheet({ first }: { first: SheetPlan }): VNode {
  const [plan, setPlan] = useState(first);
  const made = useMade(plan);
  const ready = made.length === plan.count;
  const facts = `${sizeName(plan.size)} · ${t().puzzle.levels[plan.level]} · ${plan.seed}`;
  // A cell stays about 5 mm wide or more, which a pencil needs.
  const rows = plan.size > 8 ? 2 : 3;
  useLayoutEffect(() => rename(sheetPath(plan)), [plan]);

  const figure = ({ number, puzzle }: Made, solution?: readonly Mark[]): VNode => (
    <figure>
      <figcaption>{number}</figcaption>
      <PrintedPuzzle puzzle={puzzle} solution={solution} label={solution ? t().puzzle.solutions : t().puzzle.title} />
    </figure>
  );

  return (
    <div class="class-sheet">
      <div class="card">
        <h1>{t().puzzle.sheet}</h1>
        <div class="switches">
          <KindChoice kind={plan} onChange={(kind) => setPlan({ ...plan, ...kind })} />
          <CountChoice
            label={t().puzzle.number}
            value={plan.count}
            most={MOST_PUZZLES}
            onChange={(count) => setPlan({ ...plan, count })}
          />
          <button onClick={() => setPlan({ ...plan, seed: shortSeed() })}>{t().puzzle.others}</button>
        </div>
        <button class="primary large" aria-disabled={!ready} onClick={() => ready && print()}>
          {t().puzzle.print}
        </button>
        {!ready && <progress aria-label={t().puzzle.making} max={plan.count} value={made.length} />}
        <p class="small">{t().puzzle.sheetNote}</p>
      </div>
      <div class="papers" aria-busy={!ready}>
        {inPages(made, 2 * rows).map((page) => (
          <Paper title={t().title} facts={facts} rules columns={2} rows={rows}>
            {page.map((one) => figure(one))}
          </Paper>
        ))}
        {inPages(ready ? made : [], 12).map((page) => (
          <Paper title={t().puzzle.solutions} facts={facts} columns={3} rows={4}>
            {page.map((one) => figure(one, one.solution))}
          </Paper>
        ))}
      </div>
    </div>
  );
}

/** The plan's puzzles as they come. Another plan, or leaving, stops the work at once. */
function useMade(plan: SheetPlan): readonly Made[] {
  const [made, setMade] = useState<readonly Made[]>([]);
  useLayoutEffect(() => {
    const { remote, stop } = startSolver();
    let wanted = true;
    async function makeAll(): Promise<void> {
      for (let number = 1; number <= plan.count; number++) {
        const puzzle = await remote.generate(plan.size, plan.level, `${plan.seed} ${number}`);
        const { solution } = await remote.solve(puzzle, 1);
        if (wanted) setMade((earlier) => [...earlier, { number, puzzle, solution }]);
      }
    }
    setMade([]);
    void makeAll();
    return () => {
      wanted = false;
      stop();
    };
  }, [plan]);
  return made;
}
