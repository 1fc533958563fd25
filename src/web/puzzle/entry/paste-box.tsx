import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { parsePuzzles } from '../../../puzzle/formats/parse-puzzles.js';
import type { Entry, Fault } from '../../../puzzle/formats/reading.js';
import { MAX_SHIPS, MAX_SIDE } from '../../../puzzle/puzzle.js';
import type { Words } from '../../../words/en/index.js';
import { Choice } from '../../controls/choice.js';
import { t } from '../../language.js';
import { type Draft, WIDEST } from '../../storage/puzzle-entry.js';
import { draftOf } from './draft.js';

interface Props {
  readonly draft: Draft;
  readonly onChange: (change: Partial<Draft>) => void;
}

/** Three times CSPLib's 303 puzzles. The text is read and stored at every key. */
const LONGEST_TEXT = 100_000;

/** Any other fault is one of the format. */
const KINDS: Partial<Record<Fault['code'], keyof Words['entry']['faults']>> = {
  'bad-number': 'number',
  missing: 'missing',
  'bad-sign': 'pieces',
  'bad-hint': 'pieces',
  'hint-count': 'pieces',
  'row-length': 'pieces',
  'row-count': 'pieces',
  'bad-address': 'address',
  'bent-ships': 'rules',
  'other-genre': 'rules',
  variant: 'rules',
};

function wordFault(code: Fault['code']): string {
  if (code === 'bad-fleet') return t().entry.badFleet(MAX_SHIPS, MAX_SIDE);
  if (code === 'bad-side') return t().entry.badSize(WIDEST, MAX_SIDE);
  return t().entry.faults[KINDS[code] ?? 'format'];
}

function boardOf(entry: Entry | undefined): Partial<Draft> {
  return entry && entry.puzzle.width <= WIDEST ? draftOf(entry.puzzle) : {};
}

/** Text in any format that the command reads. A puzzle in it goes straight to the board. */
export function PasteBox({ draft: { pasted, chosen }, onChange }: Props): VNode {
  const [startsOpen] = useState(pasted !== '');
  const [refused, setRefused] = useState<{ beside: string }>();
  const reading = useMemo(() => parsePuzzles(pasted), [pasted]);
  const entries = reading.ok ? reading.value : [];

  function onInput(text: string): void {
    if (text.length > LONGEST_TEXT) return setRefused({ beside: pasted });
    setRefused(undefined);
    const read = parsePuzzles(text);
    onChange({ pasted: text, chosen: 0, ...(read.ok && boardOf(read.value[0])) });
  }

  function complaint(): string | undefined {
    if (refused?.beside === pasted) return t().entry.tooLong(LONGEST_TEXT);
    if (reading.ok) return entries[chosen]?.puzzle.width > WIDEST ? wordFault('bad-side') : undefined;
    return pasted.trim() && t().entry.atLine(reading.refusal.line, wordFault(reading.refusal.code));
  }

  function nameOf(index: number): string {
    const { id = index + 1, puzzle } = entries[index];
    return `${id} · ${puzzle.width}×${puzzle.height}`;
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
          value={pasted}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      <p class="complaint" role="alert">
        {complaint()}
      </p>
      {entries.length > 1 && (
        <Choice
          label={t().puzzle.title}
          value={chosen}
          options={[...entries.keys()]}
          names={nameOf}
          onChange={(index) => onChange({ chosen: index, ...boardOf(entries[index]) })}
        />
      )}
    </details>
  );
}
