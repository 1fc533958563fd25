import type { VNode } from 'preact';
import { sameRules } from '../../game/rules.js';
import { statisticsOf } from '../../play/statistics.js';
import { wordParticipant } from '../../words/game.js';
import { rulesName } from '../battle/rules-line.js';
import { t } from '../language.js';
import type { StoredGame } from '../storage/games.js';
import { SkillChart } from './skill.js';

/** A table and a chart of skill for each set of rules. */
export function Statistics({ games }: { games: readonly StoredGame[] }): VNode {
  return (
    <>
      {statisticsOf(games).map(({ rules, standings }) => (
        <div class="standing card">
          <table>
            <caption>{rulesName(rules)}</caption>
            <thead>
              <tr>
                {[t().opponent, t().played, t().gamesWon, t().accuracy, t().shotsToWin].map((heading) => (
                  <th scope="col">{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standings.map(({ rival, played, won, wonWithHints, accuracy, shotsToWin }) => (
                <tr>
                  <td>{wordParticipant(t(), rival)}</td>
                  <td>{played}</td>
                  <td>{wonWithHints > 0 ? t().wonWithHints(won, wonWithHints) : won}</td>
                  <td>{t().format.percent(accuracy)}</td>
                  <td>{shotsToWin === undefined ? '–' : t().format.number(shotsToWin, 1)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <SkillChart games={games.filter(({ record }) => sameRules(record.rules, rules))} />
        </div>
      ))}
    </>
  );
}
