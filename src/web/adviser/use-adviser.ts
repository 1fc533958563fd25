import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import type { Answer } from '../../game/shot.js';
import type { Contradiction, Outlook } from '../../play/adviser/adviser.js';
import type { Notes } from '../../play/adviser/notes.js';
import { background } from '../background.js';
import { keepNotes, realBoards } from '../storage/notes.js';

/** What came of the player's last entry. */
export type News =
  | { readonly type: 'noted' | 'tookBack'; readonly answers: readonly Answer[] }
  | ({ readonly type: 'refused' } & Contradiction);

export interface Advising {
  /** Missing while the worker thinks. */
  readonly outlook: Outlook | undefined;
  readonly news: News | undefined;
  readonly dismiss: () => void;
  readonly report: (answer: Answer) => void;
  readonly takeBack: (cell: Cell) => void;
}

/** Puts the notes to the adviser in the worker, and stores what comes back. */
export function useAdviser(id: string, notes: Notes): Advising {
  const position = positionOf(notes);
  const [thought, setThought] = useState<{ position: string; outlook: Outlook }>();
  const [told, setTold] = useState<{ position: string; news: News }>();
  const busy = useRef(false);
  const outlook = thought?.position === position ? thought.outlook : undefined;
  useEffect(() => {
    void background.outlook(notes).then((outlook) => setThought({ position, outlook }));
  }, [position]);

  /** One change at a time. It is dropped if the notes moved on meanwhile, as they may in another tab. */
  async function change(work: () => Promise<{ next: Notes; news: News }>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    const { next, news } = await work().finally(() => (busy.current = false));
    const latest = realBoards.get(id)?.notes;
    if (!latest || positionOf(latest) !== position) return;
    keepNotes(id, { ...next, letterRows: latest.letterRows });
    setTold({ position: positionOf(next), news });
  }

  function report(answer: Answer): void {
    void change(async () => {
      const reported = await background.report(notes, outlook?.advice ?? notes.called, [answer]);
      if (!reported.ok) return { next: notes, news: { type: 'refused', ...reported.refusal } };
      return { next: reported.value, news: { type: 'noted', answers: [answer] } };
    });
  }

  function takeBack(cell: Cell): void {
    void change(async () => {
      const { notes: next, taken } = await background.takeBack(notes, cell);
      return { next, news: { type: 'tookBack', answers: taken } };
    });
  }

  const news = told?.position === position ? told.news : undefined;
  return { outlook, news, dismiss: () => setTold(undefined), report, takeBack };
}

/** Changes whenever the advice may. */
export function positionOf({ answers, called, volley }: Notes): string {
  return JSON.stringify([answers.map(({ cell, outcome, ship }) => [cell, outcome, ship]), called, volley]);
}
