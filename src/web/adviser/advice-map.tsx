import type { VNode } from 'preact';
import type { Cell } from '../../game/cell.js';
import { cellsOf } from '../../game/shot.js';
import type { Adviser } from '../../play/adviser/adviser.js';
import { targetingIn } from '../../play/adviser/notes.js';
import type { Correction } from '../../play/adviser/slips.js';
import { pictureOf } from '../../play/picture.js';
import { Board, type CellLook } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { t } from '../language.js';

/** The heat map, with the chosen cells and the likeliest slips framed. A press on a slip corrects it. */
export function AdviceMap({ adviser }: { adviser: Adviser }): VNode {
  const { notes, aimed, recalled } = adviser;
  const { outlook, news } = adviser.moment;
  const chances = outlook?.odds.ok ? outlook.odds.value.chances : undefined;
  const lit = recalled && cellsOf(recalled);
  const drawn = drawPicture(pictureOf(targetingIn(notes), { chances, advised: outlook?.advice, lit }));
  const { slips = [], conflict = [] } = news?.type === 'refused' ? news : {};
  const slipAt = (cell: Cell): Correction | undefined => slips.find(({ was }) => cellsOf(was).includes(cell));

  function choose(cell: Cell): void {
    const slip = slipAt(cell);
    if (slip) void adviser.correct(slip);
    else adviser.choose(cell);
  }

  function look(cell: Cell, index: number): CellLook {
    const plain = drawn.look(cell, index);
    const chosen = aimed.includes(cell);
    const clashing = slips.length === 0 && conflict.some((answer) => cellsOf(answer).includes(cell));
    const doubt = slipAt(cell) ? t().adviser.likelySlip : clashing && t().adviser.inConflict;
    return {
      ...plain,
      label: t().format.list([plain.label, chosen && t().marks.called, doubt]),
      classes: [...(plain.classes ?? []), chosen && 'chosen', doubt && 'in-conflict'],
    };
  }

  return <Board {...drawn} label={t().enemyWaters} look={look} onChoose={choose} />;
}
