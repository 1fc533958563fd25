import { computed, effect, signal } from '@preact/signals-core';
import { type Cell, cellAt } from '../../game/cell.js';
import type { Verdict } from '../../puzzle/examine.js';
import { type Written, writtenShips } from '../../puzzle/fleet.js';
import { makeCode, makeLinkName } from '../../puzzle/formats/code.js';
import { parsePuzzles } from '../../puzzle/formats/parse-puzzles.js';
import { checkFleet, CLASSIC_FLEET, drawingIn, type Entry, type Malformation } from '../../puzzle/formats/reading.js';
import type { Count, Puzzle } from '../../puzzle/puzzle.js';
import type { Given } from '../../puzzle/signs.js';
import { type EntryDraft, entryFormat, WIDEST } from '../../storage/puzzles.js';
import type { Store } from '../../storage/store.js';
import { readSizes } from '../rules-form.js';
import { CountTyping, type Typed } from './count-typing.js';
import { changeProgress } from './session.js';

/** Three times CSPLib's 303 puzzles. The text is read and stored at every key. */
export const LONGEST_TEXT = 100_000;

const BLANK: EntryDraft = {
  width: 10,
  height: 10,
  fleet: CLASSIC_FLEET.join(' '),
  rows: [],
  columns: [],
  pieces: {},
  pasted: '',
  chosen: 0,
};

export type EntryStatus =
  Verdict | { readonly kind: 'badFleet' } | { readonly kind: 'badShape' } | { readonly kind: 'how' | 'checking' };
export type PasteFault = Malformation | { readonly code: 'too-long' } | { readonly code: 'too-wide' };

/** A search that may take seconds, and is abandoned when the puzzle changes. */
export type Examiner = (puzzle: Puzzle, abandoned: AbortSignal) => Promise<Verdict>;

/** A printed puzzle being typed in or pasted, and whether it is sound. Every change is stored. */
export class PuzzleEntry {
  readonly typing = new CountTyping();
  /** A pasted puzzle that waits for leave to replace the clues that were typed. */
  readonly offered = signal<Puzzle | undefined>(undefined);
  /** Abandons the search, when the screen is left. */
  readonly close: () => void;
  readonly #store: Store;
  readonly #now: () => number;
  readonly #puzzle = computed(() => puzzleOf(this.draft));
  readonly #text = computed(() => this.draft.pasted);
  readonly #reading = computed(() => parsePuzzles(this.#text.value));
  readonly #tooLong = signal(false);
  readonly #verdict = signal<Verdict | undefined>(undefined);
  /** The last puzzle that came from the text. Replacing that loses nothing. */
  #lastPasted: Puzzle | undefined;

  constructor(store: Store, now: () => number, examine: Examiner) {
    this.#store = store;
    this.#now = now;
    this.#lastPasted = this.pasted.at(this.draft.chosen)?.puzzle;
    const clues = computed(() => JSON.stringify(this.puzzle));
    this.close = effect(() => {
      const puzzle = JSON.parse(clues.value) as Puzzle;
      const search = new AbortController();
      this.#verdict.value = undefined;
      if (hasClues(puzzle) && puzzle.fleet.length > 0) {
        void examine(puzzle, search.signal).then((verdict) => {
          if (!search.signal.aborted) this.#verdict.value = verdict;
        });
      }
      return () => search.abort();
    });
  }

  get draft(): EntryDraft {
    return this.#store.of(entryFormat).get('') ?? BLANK;
  }

  /** Its fleet is empty while that can't be read. */
  get puzzle(): Puzzle {
    return this.#puzzle.value;
  }

  get status(): EntryStatus {
    const fleet = checkFleet(readShips(this.draft.fleet));
    if (!fleet.ok) return { kind: fleet.refusal.code === 'bad-fleet' ? 'badFleet' : 'badShape' };
    return this.#verdict.value ?? { kind: hasClues(this.puzzle) ? 'checking' : 'how' };
  }

  /** The puzzles in the pasted text. */
  get pasted(): readonly Entry[] {
    return this.#reading.value.ok ? this.#reading.value.value : [];
  }

  get pasteFault(): PasteFault | undefined {
    const reading = this.#reading.value;
    if (this.#tooLong.value) return { code: 'too-long' };
    if (!reading.ok) return this.draft.pasted.trim() ? reading.refusal : undefined;
    return reading.value[this.draft.chosen]?.puzzle.width > WIDEST ? { code: 'too-wide' } : undefined;
  }

  change(part: Partial<EntryDraft>): void {
    void this.#store.of(entryFormat).set('', { ...this.draft, finished: false, ...part, played: this.#now() });
  }

  put(cell: Cell, given: Given): void {
    this.change({ pieces: { ...this.draft.pieces, [cell]: given } });
  }

  /** Keeps what `typing` made of a key. */
  setCounts({ counts }: Typed): void {
    const { width, height, columns, rows } = this.draft;
    if (counts.join() === [...this.puzzle.columns, ...this.puzzle.rows].join()) return;
    this.change({
      columns: [...counts.slice(0, width), ...columns.slice(width)],
      rows: [...counts.slice(width), ...rows.slice(height)],
    });
  }

  /** Takes text in any format that the command reads. */
  paste(text: string): void {
    this.#tooLong.value = text.length > LONGEST_TEXT;
    if (this.#tooLong.value) return;
    this.change({ pasted: text });
    this.choose(0);
  }

  choose(chosen: number): void {
    this.change({ chosen });
    const puzzle = this.pasted.at(chosen)?.puzzle;
    this.offered.value = puzzle && puzzle.width <= WIDEST ? puzzle : undefined;
    const isKept = [puzzle, this.#lastPasted].some((kept) => kept && makeCode(kept) === makeCode(this.puzzle));
    if (isKept || !hasClues(this.puzzle)) this.answerOffer(true);
  }

  answerOffer(replace: boolean): void {
    const puzzle = this.offered.value;
    this.offered.value = undefined;
    if (!replace || !puzzle) return;
    this.#lastPasted = puzzle;
    this.change(cluesOf(puzzle));
  }

  clear(): void {
    this.offered.value = undefined;
    this.#tooLong.value = false;
    void this.#store.of(entryFormat).remove('');
  }

  /** Lists the puzzle as begun in place of the entry, and returns its link's name. */
  play(): string {
    void changeProgress(this.#store, makeCode(this.puzzle), { entered: true, played: this.#now() });
    this.change({ finished: true });
    return makeLinkName(this.puzzle);
  }
}

function hasClues({ rows, columns, givens }: Puzzle): boolean {
  return [...rows, ...columns].some((count) => count !== null) || givens.some((given) => given !== '.');
}

function puzzleOf({ width, height, fleet, rows, columns, pieces }: EntryDraft): Puzzle {
  const sized = (counts: readonly Count[], length: number): Count[] =>
    Array.from({ length }, (_, number) => counts[number] ?? null);
  const checked = checkFleet(readShips(fleet));
  const givens = Array.from({ length: width * height }, (_, index) => pieces[cellAt({ width }, index)] ?? '.');
  return {
    width,
    height,
    ...(checked.ok ? checked.value : { fleet: [] }),
    rows: sized(rows, height),
    columns: sized(columns, width),
    givens,
  };
}

function readShips(text: string): Written[] {
  return text.split(/[\s,;]+/).flatMap<Written>((word) => drawingIn(word) ?? readSizes(word));
}

function cluesOf(puzzle: Puzzle): Partial<EntryDraft> {
  const { width, height, rows, columns, givens } = puzzle;
  const shown = givens.flatMap((given, index) => (given === '.' ? [] : [[cellAt(puzzle, index), given] as const]));
  const pieces = Object.fromEntries(shown);
  return { width, height, fleet: writtenShips(puzzle).join(' '), rows: [...rows], columns: [...columns], pieces };
}
