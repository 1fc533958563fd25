import type { VNode } from 'preact';
import type { Cell } from '../../game/cell.js';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import { type View } from '../../game/view.js';
import { type Overlays, watersOf } from '../../match/picture.js';
import { rosterOf } from '../../match/tally.js';
import { Board } from '../board/board.js';
import { drawPicture } from '../board/draw-picture.js';
import { ShipIcon } from '../board/hull.js';
import { t } from '../language.js';
import { settings } from '../storage/settings.js';

interface Props {
  readonly view: View;
  readonly shooter: SeatNumber;
  readonly title: string;
  readonly class: string;
  readonly overlays?: Overlays;
  /** Whether a press may become a shot. */
  readonly live?: boolean;
  readonly onChoose?: (cell: Cell) => void;
}

/** One side's shots, and the ships that they have left afloat. */
export function Waters({ view, shooter, title, overlays, live, onChoose, ...props }: Props): VNode {
  const picture = watersOf(view, shooter, { markEmpty: settings.value.markEmpty, ...overlays });
  const tone = otherSeat(shooter) === view.you ? 'afloat' : 'revealed';
  const roster = rosterOf(view, shooter);
  const afloat = roster.filter(({ sunk }) => !sunk);
  return (
    <section class={`waters ${props.class}${view.turn === shooter ? ' under-fire' : ''}`}>
      <h2>
        {title} <span class="small">{t().afloat(afloat.length)}</span>
      </h2>
      <Board
        {...drawPicture(picture, tone)}
        label={title}
        live={live}
        onChoose={onChoose}
        eager={onChoose !== undefined}
      />
      <ul class="roster">
        {roster.map(({ name, size, sunk }) => (
          <li title={t().ship(name)}>
            <ShipIcon name={name} size={size} tone={sunk ? 'wreck' : 'afloat'} />
            <span class="unseen">{t().format.list([`${t().ship(name)} (${size})`, sunk && t().marks.sunk])}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
