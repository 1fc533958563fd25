import type { VNode } from 'preact';
import type { Cell } from '../../game/cell.js';
import { cellsOf } from '../../game/shot.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { targetingIn } from '../../play/adviser/notes.js';
import { pictureOf } from '../../play/picture.js';
import { Board, type CellLook } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { t } from '../language.js';

/** The heat map, with the chosen cells and any answers in conflict framed. */
export function AdviceMap({ adviser }: { adviser: Adviser }): VNode {
  const { notes, aimed } = adviser;
  const { outlook, news } = adviser.moment;
  const chances = outlook?.odds.ok ? outlook.odds.value.chances : undefined;
  const drawn = drawPicture(pictureOf(targetingIn(notes), { chances, advised: outlook?.advice }));

  function look(cell: Cell, index: number): CellLook {
    const plain = drawn.look(cell, index);
    const chosen = aimed.includes(cell);
    const clashing = news?.type === 'refused' && news.conflict.some((answer) => cellsOf(answer).includes(cell));
    return {
      ...plain,
      label: t().format.list([plain.label, chosen && t().marks.called, clashing && t().adviser.inConflict]),
      classes: [...(plain.classes ?? []), chosen && 'chosen', clashing && 'in-conflict'],
    };
  }

  return (
    <Board
      {...drawn}
      label={t().enemyWaters}
      look={look}
      onChoose={(cell) => adviser.choose(cell)}
    />
  );
}
