import type { VNode } from 'preact';
import { cellAt } from '../../../game/cell.js';
import { makeLinkName } from '../../../puzzle/formats/code.js';
import { MAX_SHIPS, MAX_SIDE, type Puzzle } from '../../../puzzle/puzzle.js';
import { wordClash } from '../../../words/puzzle.js';
import { Choice } from '../../controls/choice.js';
import { classList } from '../../controls/class-list.js';
import { ConfirmButton } from '../../controls/confirm-button.js';
import { t } from '../../language.js';
import { go } from '../../route.js';
import { type Draft, storedDraft, WIDEST } from '../../storage/puzzle-entry.js';
import { FleetToFind } from '../puzzle-picture.js';
import { BLANK, puzzleOf } from './draft.js';
import { EntryBoard } from './entry-board.js';
import type { Verdict } from './examine.js';
import { PasteBox } from './paste-box.js';
import { useVerdict } from './use-verdict.js';
import '../puzzle.css';
import './entry.css';

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** Type in a printed puzzle or paste one, learn whether it is sound, and play it. */
export function EntryScreen(): VNode {
  const draft = storedDraft.read() ?? BLANK;
  const puzzle = puzzleOf(draft);
  const { width, height, fleet, rows, columns, givens } = puzzle;
  const hasClues = [...rows, ...columns].some((count) => count !== null) || givens.some((given) => given !== '.');
  const ready = hasClues && fleet.length > 0;
  const verdict = useVerdict(ready ? puzzle : undefined);
  const change = (part: Partial<Draft>): void =>
    storedDraft.write({ ...draft, finished: false, ...part, played: Date.now() });

  function play(): void {
    change({ finished: true });
    go(`puzzle/${makeLinkName(puzzle)}`);
  }

  function remark(): string {
    if (fleet.length === 0) return t().entry.badFleet(MAX_SHIPS, MAX_SIDE);
    if (!hasClues) return t().entry.how;
    return verdict ? wordVerdict(puzzle, verdict) : t().entry.checking;
  }

  return (
    <div class="entry">
      <h1>{t().entry.title}</h1>
      <PasteBox draft={draft} onChange={change} />
      <div class="card entry-frame">
        <Choice
          label={t().columns}
          value={width}
          options={upTo(WIDEST)}
          names={String}
          onChange={(width) => change({ width })}
        />
        <Choice
          label={t().rows}
          value={height}
          options={upTo(MAX_SIDE)}
          names={String}
          onChange={(height) => change({ height })}
        />
        <label>
          {t().fleetSizes}
          <input
            inputMode="decimal"
            autocomplete="off"
            aria-invalid={fleet.length === 0}
            value={draft.fleet}
            onInput={({ currentTarget }) => change({ fleet: currentTarget.value })}
          />
        </label>
        <FleetToFind fleet={fleet} />
      </div>
      <EntryBoard
        puzzle={puzzle}
        verdict={verdict}
        onCounts={(across, down) =>
          change({
            columns: [...across, ...draft.columns.slice(width)],
            rows: [...down, ...draft.rows.slice(height)],
          })
        }
        onPiece={(cell, given) => change({ pieces: { ...draft.pieces, [cell]: given } })}
      />
      <div class="entry-outcome">
        <p class={classList('entry-verdict', verdict?.kind)} role="status" aria-busy={ready && !verdict}>
          {remark()}
        </p>
        <div class="buttons">
          <button class="primary large" disabled={verdict?.kind !== 'one'} onClick={play}>
            {t().entry.play}
          </button>
          <ConfirmButton
            label={t().puzzle.restart}
            question={t().entry.clearQuestion}
            onConfirm={() => storedDraft.remove()}
          />
        </div>
      </div>
    </div>
  );
}

function wordVerdict(puzzle: Puzzle, verdict: Verdict): string {
  const words = t().entry;
  if (verdict.kind === 'several') return words.several(cellAt(puzzle, verdict.cells[0]));
  if (verdict.kind !== 'none') return words[verdict.kind];
  const { conflict, cells } = verdict;
  if (!conflict)
    return cells.length > 0 ? words.suspects(t().format.list(cells.map((cell) => cellAt(puzzle, cell)))) : words.none;
  if ('part' in conflict) return words.sums[conflict.part](conflict.total, conflict.fleet);
  return words.clash(wordClash(t(), puzzle, conflict.clash));
}
