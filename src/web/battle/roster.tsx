import type { VNode } from 'preact';
import { countKinds } from '../../game/rules.js';
import type { Damage, ShipDamage } from '../../knowledge/damage.js';
import { ShipIcon } from '../board/hull.js';
import { t } from '../language.js';

/** A fleet by kind, with its damage. It is also the key to the marks on the board's hits. */
export function Roster({ damage, markOf }: { damage: Damage; markOf: (ship: string) => string | undefined }): VNode {
  const looseOn = (name?: string): number => damage.loose.find((loose) => loose.name === name)?.hits ?? 0;
  return (
    <ul class="roster">
      {countKinds(damage.ships).map(({ name }) => (
        <li>
          <span class="kind" aria-hidden="true">
            <b>{markOf(name)}</b> <span>{t().ship(name)}</span>
          </span>
          <span class="vessels">
            {damage.ships
              .filter((ship) => ship.name === name)
              .map((ship) => (
                <Vessel {...ship} />
              ))}
            <Loose hits={looseOn(name)} words={t().namesakeHits} />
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

function Vessel({ name, size, hits, sunk }: ShipDamage): VNode {
  const state = sunk ? t().marks.sunk : hits > 0 && t().shipDamage(hits, size);
  const label = t().format.list([`${t().ship(name)} (${size})`, state]);
  return (
    <span role="img" aria-label={label} title={label}>
      <ShipIcon name={name} size={size} tone={sunk ? 'wreck' : 'afloat'} hits={sunk ? 0 : hits} />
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
