import type { VNode } from 'preact';
import { type Cell, rowOf } from '../../game/cell.js';
import { otherSeat, type SeatNumber, type Shot } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import { damageBy } from '../../play/damage.js';
import { type Overlays, watersOf } from '../../play/picture.js';
import { Board, type CellLook } from '../board/board.js';
import { drawPicture, marksFor } from '../board/draw-picture.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { settings } from '../settings.js';
import { Roster } from './roster.js';
import { STAGGER } from './use-moments.js';

interface Props {
  readonly view: View;
  readonly shooter: SeatNumber;
  readonly title: string;
  readonly class: string;
  /** The shots that are seen to land. */
  readonly fresh: readonly Shot[];
  readonly overlays?: Overlays;
  /** Whether a press may become a shot. */
  readonly live?: boolean;
  readonly onChoose?: (cell: Cell) => void;
}

/** One side's shots, and the damage that they have done. */
export function Waters({ view, shooter, title, fresh, overlays, live, onChoose, ...props }: Props): VNode {
  const picture = watersOf(view, shooter, { markEmpty: settings.value.markEmpty, ...overlays });
  const drawn = drawPicture(picture, otherSeat(shooter) === view.you ? 'afloat' : 'revealed');
  const damage = damageBy(view, shooter);
  const sinkings = fresh.filter(({ outcome }) => outcome === 'sunk');
  const sinking = sinkings.at(-1);
  // The callout keeps to the half of the board where the wreck is not.
  const sankHigh = sinking && rowOf(sinking.cell) < view.rules.height / 2;
  const hulls = drawn.hulls?.map((hull) => ({
    ...hull,
    sinking: sinkings.some(({ cell }) => hull.berth.cells.includes(cell)),
  }));

  function look(cell: Cell, index: number): CellLook {
    const still = drawn.look(cell, index);
    const order = fresh.findIndex((shot) => shot.cell === cell);
    if (order < 0) return still;
    const delay = view.rules.turns === 'salvo' ? order * STAGGER : 0;
    return { ...still, classes: [...(still.classes ?? []), 'fresh'], delay };
  }

  return (
    <section class={classList('waters', props.class, view.turn === shooter && 'under-fire')}>
      <h2>
        <span>{title}</span> <span class="small">{t().afloat(damage.ships.filter(({ sunk }) => !sunk).length)}</span>
      </h2>
      <Board
        grid={drawn.grid}
        hulls={hulls}
        look={look}
        label={title}
        live={live}
        onChoose={onChoose}
        eager={onChoose !== undefined}
      />
      <Roster damage={damage} markOf={marksFor(view.rules)} />
      {sinking?.ship && (
        <p key={sinking.cell} class={classList('callout', sankHigh && 'low')} aria-hidden="true">
          {t().shipSunk(t().ship(sinking.ship))}
        </p>
      )}
    </section>
  );
}
