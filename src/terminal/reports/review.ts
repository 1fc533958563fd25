import type { SeatNumber } from '../../game/shot.js';
import { sidesOf } from '../../play/status.js';
import { countJudged, gradeOf, inHindsight, type Judgement, type Played } from '../../review/judgement.js';
import { summarise, type Summary } from '../../review/summary.js';
import { t } from '../../words/terminal.js';
import { lettered, type Names, wordAnswer, wordChance } from '../../words/game.js';
import { wordLesson, wordVerdict } from '../../words/review.js';
import { padEnd, shorten, wrap } from '../render/layout.js';
import type { Palette } from '../render/palette.js';

export const JUDGEMENT_HEAD = t.reviewHead;

export function judgementLine(shot: Judgement, names: Names, letterRows: boolean = false): string {
  const words = lettered(t, letterRows);
  const share = (chance: number): string => `${shot.exact ? '' : '~'}${wordChance(t, chance)}`.padStart(5);
  const number = String(shot.index + 1).padStart(4);
  const fired = padEnd(`${shorten(names[shot.by], 11)} `, 12) + wordAnswer(words, inHindsight(shot)).padEnd(22);
  const best = `${words.cell(shot.best).padEnd(3)} ${share(shot.bestChance)}`;
  const cost = t.format.number(shot.cost, 2);
  return [number, fired, share(shot.chance), best, cost, shot.fault ? gradeOf(shot.cost) : ''].join('  ').trimEnd();
}

/** Each side summed up, or else where the review stopped. `you` is the reader's seat, if they have one. */
export function verdictLines(
  played: Played,
  judged: readonly Judgement[],
  names: Names,
  you: SeatNumber | null,
  palette: Palette,
  letterRows: boolean = false,
): string[] {
  const shots = countJudged(played);
  if (judged.length < shots) return [t.reviewStopped(judged.length + 1, shots)];
  const seats = sidesOf({ you }).filter((seat) => judged.some(({ by }) => by === seat));
  if (seats.length === 0) return [t.noShots];
  const sides = seats.map((seat) =>
    summaryLines(summarise(played, judged, seat), names[seat], seat === you, palette, letterRows),
  );
  return sides.flatMap((lines, side) => (side > 0 ? ['', ...lines] : lines));
}

function summaryLines(summary: Summary, name: string, own: boolean, { bold }: Palette, letterRows: boolean): string[] {
  const words = lettered(t, letterRows);
  const { cell } = words;
  const { shots, hits, accuracy, skill, scored, costlyShots, costliest, exact } = summary;
  const indented = (first: string, text: string): string[] =>
    wrap(text, 79 - first.length).map((line, row) => (row === 0 ? first : ' '.repeat(first.length)) + line);
  const lessons = costliest.flatMap((shot) => {
    const better = t.wasBetter(cell(shot.fault.better), wordChance(t, shot.fault.betterChance));
    return indented(
      '  - ',
      `#${shot.index + 1}, ${cell(shot.cell)} (${wordChance(t, shot.chance)}): ${wordLesson(words, shot)} ${better}`,
    );
  });
  return [
    `${bold(name)}: ${t.hitsIn(hits, shots, t.format.percent(accuracy))} ${scored ? t.skillOf(skill) : t.notScored}`,
    ...indented('  ', `${wordVerdict(t, summary, own ? undefined : name)}${exact ? '' : ` ${t.estimates}`}`),
    `  ${costlyShots === 0 ? t.soundPlay : t.theWorst(costlyShots)}`,
    ...lessons,
  ];
}
