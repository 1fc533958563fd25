import type { VNode } from 'preact';
import type { FleetVerdict } from '../../review/fleet.js';
import { t } from '../language.js';

/** How long the player's fleet would last against each level. A row appears once its level has finished. */
export function FleetCard({ verdicts, done }: { verdicts: readonly FleetVerdict[]; done: boolean }): VNode {
  return (
    <section class="card fleet-card">
      <h2>{t().fleetJudged}</h2>
      <p class="small">{t().fleetMeans}</p>
      {verdicts.length > 0 && (
        <table>
          <thead>
            <tr>
              {[t().opponent, t().thisFleet, t().randomFleet].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {verdicts.map(({ level, shots, usual }) => (
              <tr>
                <th scope="row">{t().levels[level]}</th>
                <td>{t().format.number(shots)}</td>
                <td>{t().format.number(usual)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!done && <p class="small">{t().playingOut}</p>}
    </section>
  );
}
