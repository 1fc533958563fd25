import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../language.js';
import { puzzles, titleOf, UNTOUCHED } from '../../storage/puzzles.js';
import type { Opened } from '../open-puzzle.js';
import { PrintedPuzzle } from './printed-puzzle.js';

interface Props {
  readonly title: string;
  readonly facts: string;
  readonly rules?: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly children: ComponentChildren;
}

/** One printed page. It fits both A4 and Letter. */
export function Paper({ title, facts, rules, columns, rows, children }: Props): VNode {
  return (
    <div class="paper">
      <div>
        <h2>
          {title} <span>{facts}</span>
        </h2>
        {rules && <p>{t().puzzle.how}</p>}
        <div class="paper-grid" style={{ '--across': columns, '--down': rows }}>
          {children}
        </div>
      </div>
    </div>
  );
}

/** What the printer gets in place of the puzzle's screen: the puzzle as it was set, without the player's marks. */
export function PuzzleOnPaper({ code, puzzle }: Opened): VNode {
  const { name, facts } = titleOf(puzzle, puzzles.get(code) ?? UNTOUCHED);
  return (
    <div class="papers print-only">
      <Paper title={`${t().title} · ${name}`} facts={facts} rules columns={1} rows={1}>
        <figure style={{ '--cells': puzzle.width + 1 }}>
          <PrintedPuzzle puzzle={puzzle} label={name} />
        </figure>
      </Paper>
    </div>
  );
}
