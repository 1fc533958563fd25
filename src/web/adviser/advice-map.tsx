import type { VNode } from 'preact';
import type { Cell } from '../../game/cell.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { targetingIn } from '../../play/adviser/notes.js';
import { pictureOf } from '../../play/picture.js';
import { Board, type CellLook } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { t } from '../language.js';

/** The heat map, with the chosen cell and any answers in conflict framed. */
export function AdviceMap({ adviser }: { adviser: Adviser }): VNode {
  const { notes, chosen } = adviser;
  const { outlook, news } = adviser.moment;
  const chances = outlook?.odds.ok ? outlook.odds.value.chances : undefined;
  const drawn = drawPicture(pictureOf(targetingIn(notes), { chances, advised: outlook?.advice }));

  function look(cell: Cell, index: number): CellLook {
    const plain = drawn.look(cell, index);
    const clashing = news?.type === 'refused' && news.conflict.some((answer) => answer.cell === cell);
    return {
      ...plain,
      label: t().format.list([plain.label, cell === chosen && t().marks.called, clashing && t().adviser.inConflict]),
      classes: [...(plain.classes ?? []), cell === chosen && 'chosen', clashing && 'in-conflict'],
    };
  }

  return (
    <Board
      {...drawn}
      label={t().enemyWaters}
      look={look}
      letterRows={notes.letterRows}
      onChoose={(cell) => adviser.choose(cell)}
    />
  );
}
