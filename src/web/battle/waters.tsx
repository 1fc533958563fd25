import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Cell, rowOf } from '../../game/cell.js';
import { otherSeat, type SeatNumber, type Shot } from '../../game/shot.js';
import { callsVolleys } from '../../game/turns.js';
import type { View } from '../../game/view.js';
import { damageBy } from '../../play/damage.js';
import { fleetFacing, type Overlays, watersOf } from '../../play/picture.js';
import { type NumberedReport, reportOn } from '../../play/reports.js';
import { Board, type CellLook } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { settings } from '../settings.js';
import { Roster } from './roster.js';
import { STAGGER } from './use-moments.js';

interface Props {
  readonly view: View;
  readonly shooter: SeatNumber;
  readonly title: string;
  readonly class?: string;
  /** The shots that are seen to land. */
  readonly fresh: readonly Shot[];
  readonly picked?: NumberedReport;
  readonly overlays?: Overlays;
  /** Whether a press may become a shot. */
  readonly live?: boolean;
  readonly onChoose?: (cell: Cell) => void;
}

/** One side's shots, and the damage that they have done. */
export function Waters({ view, shooter, title, fresh, picked, overlays, live, onChoose, ...props }: Props): VNode {
  const lit = picked?.by === shooter ? picked.cells : undefined;
  const picture = watersOf(view, shooter, { markEmpty: settings.value.markEmpty, lit, ...overlays });
  const drawn = drawPicture(picture, otherSeat(shooter) === view.you ? 'afloat' : 'revealed');
  const damage = damageBy(view, shooter);
  const afloat = damage.ships.filter(({ sunk }) => !sunk).length;
  const untold = view.rules.reveal === 'never' && !fleetFacing(view, shooter) && afloat > 0;
  const hulls = drawn.hulls?.map((hull) => ({
    ...hull,
    sinking: hull.tone === 'wreck' && fresh.some(({ cell }) => hull.berth.cells.includes(cell)),
  }));
  const wreck = hulls?.findLast(({ sinking }) => sinking);
  const sinking = fresh.findLast(({ outcome }) => outcome === 'sunk');
  const sunkShip = sinking?.ship ?? reportOn(view, shooter, fresh.at(-1)?.cell)?.sunk?.at(-1) ?? wreck?.name;
  const sankAt = sinking?.cell ?? wreck?.berth.at ?? fresh.at(-1)?.cell;
  // The callout keeps to the half of the board where the wreck is not.
  const sankHigh = sankAt && rowOf(sankAt) < view.rules.height / 2;
  const section = useRef<HTMLElement>(null);
  // On a phone the log, where a volley is picked, is a screen below the board.
  useEffect(() => {
    if (lit) section.current?.scrollIntoView({ block: 'nearest' });
  }, [lit?.[0]]);

  function look(cell: Cell, index: number): CellLook {
    const still = drawn.look(cell, index);
    const order = fresh.findIndex((shot) => shot.cell === cell);
    if (order < 0) return still;
    const delay = callsVolleys(view.rules) ? order * STAGGER : 0;
    return { ...still, classes: [...(still.classes ?? []), 'fresh'], delay };
  }

  return (
    <section ref={section} class={classList('waters', props.class, view.turn === shooter && 'under-fire')}>
      <h2>
        <span>{title}</span> <span class="small">{untold ? t().afloatAtMost(afloat) : t().afloat(afloat)}</span>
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
      <Roster rules={view.rules} damage={damage} />
      {sunkShip && (
        <p key={sankAt} class={classList('callout', sankHigh && 'low')} aria-hidden="true">
          {t().shipSunk(t().ship(sunkShip))}
        </p>
      )}
    </section>
  );
}
