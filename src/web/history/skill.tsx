import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { startWorker } from '../background.js';
import { t } from '../language.js';
import { Chart } from '../review/chart.js';
import { loadGame, type StoredGame } from '../storage/games.js';
import { MEASURE, skills, storedSkill } from '../storage/skills.js';

/** A hint is the review's own advice, so a game with hints says little of its player. */
function showsSkill({ you, record }: StoredGame): boolean {
  return record.winner !== null && !record.hints && record.shots.some(({ by }) => by === you);
}

/** Works out and stores the skill of each game that lacks one. */
export function useSkills(games: readonly StoredGame[]): void {
  const waiting = games.filter((game) => showsSkill(game) && storedSkill(game.id) === undefined);
  const busy = waiting.length > 0;
  const ids = games.map(({ id }) => id).join();
  useEffect(() => {
    if (!busy) return;
    const { remote, stop } = startWorker();
    for (const { id, record, you } of waiting) {
      void remote.skillIn(record, you ?? 0).then((skill) => {
        if (loadGame(id)) skills.set(id, { measure: MEASURE, skill });
      });
    }
    return stop;
  }, [ids, busy]);
}

/** Skill game by game, oldest first. The games must share their rules. */
export function SkillChart({ games }: { games: readonly StoredGame[] }): VNode | null {
  const rated = games.filter(showsSkill).sort((a, b) => a.played - b.played);
  const line = rated.flatMap(({ id }) => storedSkill(id) ?? []);
  if (rated.length === 0) return null;
  if (line.length < rated.length) return <p class="small">{t().ratingGames(line.length, rated.length)}</p>;
  return (
    <Chart
      title={t().skillChart}
      names={[t().you]}
      lines={[line]}
      top={100}
      from={1}
      rings={line.map((_, step) => [0, step])}
    />
  );
}
