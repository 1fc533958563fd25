import type { VNode } from 'preact';
import type { Cell } from '../../game/cell.js';
import { lastShotsBy, otherSeat, type SeatNumber } from '../../game/shot.js';
import { targetingOf, type View } from '../../game/view.js';
import { t } from '../messages.js';
import { settings } from '../storage/settings.js';
import { Board } from '../board/board.js';
import { ShipIcon } from '../board/hull.js';
import { type Overlays, pictureOf } from '../board/draw-picture.js';

interface Props {
  readonly view: View;
  readonly shooter: SeatNumber;
  readonly title: string;
  readonly class: string;
  readonly overlays?: Overlays;
  readonly onChoose?: (cell: Cell) => void;
}

/** One side's shots, and the ships that they have left afloat. */
export function Waters({ view, shooter, title, overlays, onChoose, ...props }: Props): VNode {
  const targeting = targetingOf(view, shooter);
  const owner = otherSeat(shooter);
  const picture = pictureOf(targeting, {
    fleet: owner === view.you ? view.fleet : view.fleets?.[owner],
    tone: owner === view.you ? 'afloat' : 'revealed',
    last: lastShotsBy(shooter, view.shots).map(({ cell }) => cell),
    markEmpty: settings.value.markEmpty,
    ...overlays,
  });
  const afloat = targeting.enemyAfloat;
  return (
    <section class={`waters ${props.class}${view.turn === shooter ? ' under-fire' : ''}`}>
      <h2>
        {title} <span class="small">{t.afloat(afloat.length)}</span>
      </h2>
      <Board {...picture} label={title} onChoose={onChoose} eager={onChoose !== undefined} />
      <ul class="roster">
        {view.rules.fleet.map(({ name, size }, slot) => {
          const namesake = (ship: { name: string }): boolean => ship.name === name;
          const sunk = view.rules.fleet.slice(0, slot).filter(namesake).length >= afloat.filter(namesake).length;
          return (
            <li title={t.ship(name)}>
              <ShipIcon name={name} size={size} tone={sunk ? 'wreck' : 'afloat'} />
              <span class="unseen">{`${t.ship(name)} (${size})${sunk ? t.comma + t.marks.sunk : ''}`}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
