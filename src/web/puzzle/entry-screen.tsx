import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Examiner, LONGEST_TEXT, PuzzleEntry } from '../../play/puzzle/entry.js';
import { sizeName } from '../../play/puzzle/records.js';
import { MAX_SHAPES, MAX_SHIPS, MAX_SIDE } from '../../puzzle/signs.js';
import { WIDEST } from '../../storage/puzzles.js';
import { wordEntryStatus, wordPasteFault } from '../../words/puzzle.js';
import { Choice, CountChoice } from '../controls/choice.js';
import { classList } from '../controls/class-list.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { EntryBoard } from './entry-board.js';
import { FleetToFind } from './puzzle-picture.js';
import { context, startSolver } from './solver.js';
import './puzzle.css';
import './entry.css';

/** In milliseconds: about the gap between a quick typist's keys, so that a run of counts starts one search. */
const PAUSE = 150;

const LIMITS = { ships: MAX_SHIPS, shapes: MAX_SHAPES, side: MAX_SIDE, widest: WIDEST, text: LONGEST_TEXT };

const examineInWorker: Examiner = (puzzle, abandoned) =>
  new Promise((resolve) => {
    const timer = setTimeout(() => {
      const { remote, stop } = startSolver();
      abandoned.onabort = stop;
      resolve(remote.examine(puzzle));
    }, PAUSE);
    abandoned.onabort = () => clearTimeout(timer);
  });

/** Type in a printed puzzle or paste one, learn whether it is sound, and play it. */
export function EntryScreen(): VNode {
  const [entry] = useState(() => new PuzzleEntry(context.store, context.now, examineInWorker));
  useLayoutEffect(() => entry.close, []);
  const { draft, puzzle, status } = entry;
  const { width, height, fleet } = puzzle;

  return (
    <div class="entry">
      <div class="puzzle-heading">
        <h1>{t().entry.title}</h1>
        <div class="start-over">
          <ConfirmButton
            label={t().puzzle.restart}
            question={t().entry.clearQuestion}
            onConfirm={() => entry.clear()}
          />
        </div>
      </div>
      <div class="entry-outcome">
        <p class={classList('entry-verdict', status.kind)} role="status" aria-busy={status.kind === 'checking'}>
          {wordEntryStatus(t(), puzzle, status, LIMITS)}
        </p>
        <button class="primary" disabled={status.kind !== 'one'} onClick={() => go(`puzzle/${entry.play()}`)}>
          {t().entry.play}
        </button>
      </div>
      <PasteBox entry={entry} />
      <div class="card entry-frame">
        <CountChoice label={t().columns} value={width} most={WIDEST} onChange={(width) => entry.change({ width })} />
        <CountChoice label={t().rows} value={height} most={MAX_SIDE} onChange={(height) => entry.change({ height })} />
        <label>
          {t().fleetSizes}
          <input
            inputMode={/[x#]/i.test(draft.fleet) ? 'text' : 'decimal'}
            autocapitalize="off"
            spellcheck={false}
            autocomplete="off"
            aria-invalid={fleet.length === 0}
            value={draft.fleet}
            onInput={({ currentTarget }) => entry.change({ fleet: currentTarget.value })}
          />
        </label>
        <FleetToFind puzzle={puzzle} />
      </div>
      <EntryBoard entry={entry} />
    </div>
  );
}

function PasteBox({ entry }: { entry: PuzzleEntry }): VNode {
  const { draft, pasted, pasteFault } = entry;
  const [startsOpen] = useState(draft.pasted !== '');

  function nameOf(index: number): string {
    const { id = index + 1, puzzle } = pasted[index];
    return `${id} · ${sizeName(puzzle.width, puzzle.height)}`;
  }

  return (
    <details class="card entry-paste" open={startsOpen}>
      <summary>{t().entry.paste}</summary>
      <label>
        <span class="small">{t().entry.formats}</span>
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={draft.pasted}
          onInput={({ currentTarget }) => entry.paste(currentTarget.value)}
        />
      </label>
      <p class="complaint" role="alert">
        {entry.offered.value ? t().entry.replaceQuestion : pasteFault && wordPasteFault(t(), pasteFault, LIMITS)}
      </p>
      {entry.offered.value && (
        <div class="buttons">
          <button onClick={() => entry.answerOffer(false)}>{t().cancel}</button>
          <button onClick={() => entry.answerOffer(true)}>{t().entry.replace}</button>
        </div>
      )}
      {pasted.length > 1 && (
        <Choice
          label={t().puzzle.title}
          value={draft.chosen}
          options={[...pasted.keys()]}
          names={nameOf}
          onChange={(index) => entry.choose(index)}
        />
      )}
    </details>
  );
}
