import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { Grid } from '../../game/grid.js';
import { LIMITS, type ShipKind } from '../../game/rules.js';
import { sinkingSilences } from '../../game/turns.js';
import type { RulesForm } from '../../play/rules-form.js';
import { DRAWING_SIZE, drawingOf, shipDrawn } from '../../play/shape-drawing.js';
import { Board } from '../board/board.js';
import { ShipIcon } from '../board/hull.js';
import { CountChoice } from '../controls/choice.js';
import { t } from '../language.js';

/** The name, guns and shape of one ship at a time. */
export function ShipFields({ form }: { form: RulesForm }): VNode {
  const [open, setOpen] = useState(false);
  const [picked, pick] = useState(0);
  const fleet = form.rules.fleet.slice(0, LIMITS.maxShips);
  const slot = Math.min(picked, fleet.length - 1);
  return (
    <details class="wide" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t().house.ships}</summary>
      {open && slot >= 0 && (
        <div class="ship-fields">
          <div class="ship-list">
            {fleet.map((ship, index) => (
              <button
                class="quiet"
                aria-label={`${t().ship(ship.name)} (${ship.size})`}
                aria-pressed={index === slot}
                onClick={() => pick(index)}
              >
                <ShipIcon {...ship} size={Math.max(1, Math.min(ship.size, LIMITS.maxSide))} tone="afloat" />
              </button>
            ))}
          </div>
          <OneShip
            key={slot}
            ship={fleet[slot]}
            armed={sinkingSilences(form.rules)}
            refit={(change) => form.refit(slot, change)}
          />
        </div>
      )}
    </details>
  );
}

interface OneShipProps {
  readonly ship: ShipKind;
  readonly armed: boolean;
  readonly refit: (change: Partial<ShipKind>) => void;
}

function OneShip({ ship, armed, refit }: OneShipProps): VNode {
  // The rules hold a name without its outer spaces, and a shape without its margins. These are as the player left them.
  const [typed, setTyped] = useState<string>();
  const [drawn, setDrawn] = useState<Cell[]>([]);
  const { size, shape } = shipDrawn(drawn);
  const cells = size === ship.size && String(shape) === String(ship.shape) ? drawn : drawingOf(ship);

  function rename(name: string): void {
    setTyped(name);
    refit({ name });
  }

  function toggle(cell: Cell): void {
    const next = cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell];
    setDrawn(next);
    refit(shipDrawn(next));
  }

  return (
    <>
      <div class="ship-facts">
        <label>
          {t().house.shipName}
          <input
            value={typed?.trim() === ship.name ? typed : t().ship(ship.name)}
            maxLength={LIMITS.maxNameLength}
            onInput={({ currentTarget }) => rename(currentTarget.value)}
          />
        </label>
        {armed && (
          <CountChoice
            label={t().house.guns}
            value={ship.guns ?? 1}
            most={LIMITS.maxGuns}
            onChange={(guns) => refit({ guns })}
          />
        )}
        {ship.shape && <button onClick={() => refit({ shape: undefined })}>{t().house.straight}</button>}
      </div>
      <div class="shape-grid">
        <span aria-hidden="true">{t().house.shape}</span>
        <Board
          grid={Grid.of(DRAWING_SIZE)}
          label={t().house.shape}
          look={(cell) =>
            cells.includes(cell) ? { label: t().ship(ship.name), classes: ['drawn'] } : { label: t().water }
          }
          onChoose={toggle}
        />
      </div>
    </>
  );
}
