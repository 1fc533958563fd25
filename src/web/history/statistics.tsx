import type { VNode } from 'preact';
import type { History } from '../../play/history.js';
import type { GameSummary } from '../../storage/games.js';
import { wordParticipant } from '../../words/game.js';
import { rulesName } from '../battle/rules-line.js';
import { t } from '../language.js';
import { Chart } from '../review/chart.js';

/** A table and a chart of skill for each set of rules. */
export function Statistics({ history }: { history: History }): VNode {
  return (
    <>
      {history.statistics.value.map(({ rules, standings, charted }) => (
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
              {standings.map(({ rival, played, won, drawn, wonWithHints, accuracy, shotsToWin }) => (
                <tr>
                  <td>{wordParticipant(t(), rival)}</td>
                  <td>{played}</td>
                  <td>
                    {wonWithHints > 0 ? t().wonWithHints(won, wonWithHints) : won}
                    {drawn > 0 && <div class="small">{`${t().drawn} × ${drawn}`}</div>}
                  </td>
                  <td>{t().format.percent(accuracy)}</td>
                  <td>{shotsToWin === undefined ? '–' : t().format.number(shotsToWin, 1)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {charted.length > 0 && <SkillChart history={history} games={charted} />}
        </div>
      ))}
    </>
  );
}

function SkillChart({ history, games }: { history: History; games: readonly GameSummary[] }): VNode {
  const line = games.flatMap(({ id }) => history.skillOf(id) ?? []);
  if (line.length < games.length) return <p class="small">{t().ratingGames(line.length, games.length)}</p>;
  const points = games.map(({ played }, step) => ({
    date: t().format.date(played, { dateStyle: 'medium' }),
    value: String(line[step]),
  }));
  return <Chart title={t().skillChart} names={[t().you]} lines={[line]} top={100} points={points} />;
}
