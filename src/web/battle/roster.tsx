import type { VNode } from 'preact';
import { countKinds, type Rules, type ShipKind } from '../../game/rules.js';
import type { Damage, ShipDamage } from '../../knowledge/damage.js';
import { marksFor } from '../board/draw-picture.js';
import { ShipIcon } from '../board/hull.js';
import { t } from '../language.js';

/** A fleet by kind, with its damage. It is also the key to the marks on the board's hits. */
export function Roster({ rules, damage }: { rules: Rules; damage: Damage }): VNode {
  const markOf = marksFor(rules);
  const gunned = rules.fleet.some(({ guns }) => guns !== undefined);
  const looseOn = (name?: string): number => damage.loose.find((loose) => loose.name === name)?.hits ?? 0;
  return (
    <ul class="roster">
      {countKinds(rules.fleet).map((kind) => (
        <li>
          <span class="kind" aria-hidden="true">
            <b>{markOf(kind.name)}</b> <span>{t().ship(kind.name)}</span>
          </span>
          <span class="vessels">
            {damage.ships
              .filter((ship) => ship.name === kind.name)
              .map((ship) => (
                <Vessel kind={kind} damage={ship} guns={gunned ? (kind.guns ?? 1) : undefined} />
              ))}
            <Loose hits={looseOn(kind.name)} words={t().namesakeHits} />
          </span>
        </li>
      ))}
      {looseOn() > 0 && (
        <li>
          <Loose hits={looseOn()} words={t().unnamedHits} />
        </li>
      )}
    </ul>
  );
}

/** `guns` is given where ships differ in them. */
function Vessel({ kind, damage, guns }: { kind: ShipKind; damage: ShipDamage; guns?: number }): VNode {
  const { name, size, hits, sunk } = damage;
  const state = sunk ? t().marks.sunk : hits > 0 && t().shipDamage(hits, size);
  const label = t().format.list([`${t().ship(name)} (${size})`, guns !== undefined && t().guns(guns), state]);
  return (
    <span class="vessel" role="img" aria-label={label} title={label}>
      <ShipIcon {...kind} tone={sunk ? 'wreck' : 'afloat'} hits={sunk ? 0 : hits} />
      {guns && !sunk && <span class="guns" style={{ '--guns': guns }} />}
    </span>
  );
}

function Loose({ hits, words }: { hits: number; words: (hits: number) => string }): VNode | null {
  if (hits === 0) return null;
  return (
    <span class="loose" role="img" aria-label={words(hits)} title={words(hits)}>
      +{hits}
    </span>
  );
}
