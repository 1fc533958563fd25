import type { SeatNumber } from '../../game/shot.js';
import { knownBefore, pictureBefore, type Square } from '../../play/picture.js';
import { sidesOf } from '../../play/status.js';
import { countJudged, type Fault, gradeOf, inHindsight, type Judgement, type Played } from '../../review/judgement.js';
import { summarise, type Summary } from '../../review/summary.js';
import { t } from '../../words/terminal.js';
import { lettered, type Names, wordAnswer, wordChance } from '../../words/game.js';
import { wordLesson, wordVerdict } from '../../words/review.js';
import { Board } from '../render/board.js';
import { flow, listed, padEnd, shorten, sideBySide, widthOf, wrap } from '../render/layout.js';
import type { Palette } from '../render/palette.js';
import { fleetList } from '../text.js';

const COLUMNS = 80;
/** What is left beside a board of ten columns. */
const KEY_COLUMNS = 40;
const INDENT = '    ';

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
    summaryLines(played, summarise(played, judged, seat), names[seat], seat === you, palette, letterRows),
  );
  return sides.flatMap((lines, side) => (side > 0 ? ['', ...lines] : lines));
}

function summaryLines(
  played: Played,
  summary: Summary,
  name: string,
  own: boolean,
  palette: Palette,
  letterRows: boolean,
): string[] {
  const words = lettered(t, letterRows);
  const { cell } = words;
  const { shots, hits, accuracy, skill, scored, costlyShots, costliest, exact } = summary;
  const indented = (first: string, text: string): string[] =>
    wrap(text, 79 - first.length).map((line, row) => (row === 0 ? first : ' '.repeat(first.length)) + line);
  const lessons = costliest.flatMap((shot) => {
    const better = t.wasBetter(cell(shot.fault.better), wordChance(t, shot.fault.betterChance));
    const lesson = indented(
      '  - ',
      `#${shot.index + 1}, ${cell(shot.cell)} (${wordChance(t, shot.chance)}): ${wordLesson(words, shot)} ${better}`,
    );
    return ['', ...lesson, ...drawLesson(played, shot, palette, letterRows)];
  });
  return [
    ...flow(
      [
        `${palette.bold(name)}:`,
        t.hitsIn(hits, shots, t.format.percent(accuracy)),
        scored ? t.skillOf(skill) : t.notScored,
      ],
      COLUMNS,
      '  ',
    ),
    ...indented('  ', `${wordVerdict(t, summary, own ? undefined : name)}${exact ? '' : ` ${t.estimates}`}`),
    `  ${costlyShots === 0 ? t.soundPlay : t.theWorst(costlyShots)}`,
    ...lessons,
  ];
}

/** The waters as the shooter knew them before a costly shot, with a key to the marks and the ships then afloat. */
export function drawLesson(
  played: Played,
  shot: Judgement & { fault: Fault },
  palette: Palette,
  letterRows: boolean,
): string[] {
  const { cell, lessonKey } = lettered(t, letterRows);
  const { better, because } = shot.fault;
  const picture = pictureBefore(played, shot, { last: [shot.cell], causes: because });
  const board = new Board(picture, palette);
  board.cursor(better);
  const grid = board.draw(letterRows);
  const shows = (mark: Square['mark']): boolean => picture.squares.some((square) => square.mark === mark);
  const afloat = listed(fleetList(knownBefore(played, shot).enemyAfloat));
  const key = [
    lessonKey.shot(cell(shot.cell)),
    lessonKey.better(cell(better)),
    because.length > 0 && lessonKey.causes(because.map(cell)),
    shows('called') && lessonKey.called,
    picture.squares.some(({ volley, cause }) => volley && !cause) && lessonKey.volley,
    picture.squares.some(({ mark, cause }) => mark === 'unknown' && cause) && lessonKey.unknown,
    shows('ship') && lessonKey.proven,
    shows('empty') && lessonKey.empty,
  ].filter((line) => line !== false);
  const beside = [
    ...key.flatMap((line) => wrap(line, KEY_COLUMNS)),
    ...flow([played.rules.reveal === 'never' ? t.maybeAfloatList : t.afloatList, ...afloat], KEY_COLUMNS),
  ];
  // The widest board takes all 80 columns.
  const indent = widthOf(grid) + INDENT.length <= COLUMNS ? INDENT : '';
  return sideBySide(grid, beside, COLUMNS - indent.length).map((line) => line && indent + line);
}
