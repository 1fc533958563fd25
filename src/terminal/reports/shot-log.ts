import type { SeatNumber } from '../../game/shot.js';
import type { View } from '../../game/view.js';
import { reportsIn } from '../../play/reports.js';
import { t } from '../../words/terminal.js';
import { wordAnswer } from '../../words/game.js';
import { padEnd, widthOf } from '../render/layout.js';
import type { StageSettings } from '../stages/stage.js';
import { reportLine, wordsFor } from '../text.js';

export interface Telling {
  readonly by: SeatNumber;
  readonly text: string;
  readonly hit: boolean;
}

/** All that both sides were told, in order: each shot's answer, or under totals each volley's report. */
export function tellingsOf(words: typeof t, view: View): Telling[] {
  if (view.reports)
    return reportsIn(view).map((report) => ({ by: report.by, text: reportLine(words, report), hit: report.hits > 0 }));
  return view.shots.map((shot) => ({ by: shot.by, text: wordAnswer(words, shot), hit: shot.outcome !== 'miss' }));
}

/** Shots are numbered as the review numbers them. A volley has its number already. */
export function shotLog(view: View, settings: Pick<StageSettings, 'names' | 'palette' | 'letterRows'>): string[] {
  const { names, palette } = settings;
  if (view.shots.length === 0) return [t.emptyLog];
  const width = widthOf(names);
  return tellingsOf(wordsFor(settings), view).map(({ by, text, hit }, index) => {
    const number = view.reports ? '' : `${String(index + 1).padStart(4)}  `;
    return `${number}${padEnd(names[by], width)}  ${hit ? palette.red(text) : text}`;
  });
}
