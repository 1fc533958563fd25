import type { VNode } from 'preact';
import { type Cell, columnLetter } from '../../game/cell.js';
import type { Contradiction, Outlook } from '../../play/adviser/adviser.js';
import { relabel } from '../../play/adviser/labels.js';
import { type Notes, targetingIn } from '../../play/adviser/notes.js';
import { pictureOf } from '../../play/picture.js';
import { Board, type CellLook } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { t } from '../language.js';

interface Props {
  readonly notes: Notes;
  readonly outlook: Outlook | undefined;
  readonly contradiction: Contradiction | undefined;
  readonly chosen: Cell | undefined;
  readonly onChoose: (cell: Cell) => void;
}

const LETTERED_ROWS = { rowHead: columnLetter, columnHead: (column: number) => column + 1 };

/** The heat map, with the chosen cell and any answers in conflict framed. */
export function AdviceMap({ notes, outlook, contradiction, chosen, onChoose }: Props): VNode {
  const chances = outlook?.odds.ok ? outlook.odds.value.chances : undefined;
  const drawn = drawPicture(pictureOf(targetingIn(notes), { chances, advised: outlook?.advice }));

  function look(cell: Cell, index: number): CellLook {
    const plain = drawn.look(cell, index);
    const clashing = contradiction?.conflict.some((answer) => answer.cell === cell);
    return {
      ...plain,
      label: t().format.list([plain.label, cell === chosen && t().marks.called, clashing && t().adviser.inConflict]),
      classes: [...(plain.classes ?? []), cell === chosen && 'chosen', clashing && 'in-conflict'],
    };
  }

  return (
    <Board
      {...drawn}
      {...(notes.letterRows && LETTERED_ROWS)}
      label={t().enemyWaters}
      look={look}
      nameOf={(cell) => relabel(notes, cell)}
      onChoose={onChoose}
    />
  );
}
