import type { View } from '../../game/view.js';
import { t } from '../../words/terminal.js';
import { wordAnswer } from '../../words/game.js';
import { padEnd, widthOf } from '../render/layout.js';
import type { StageSettings } from '../stages/stage.js';
import { wordsFor } from '../text.js';

/** Every shot so far, numbered as the review numbers them. */
export function shotLog({ shots }: View, settings: Pick<StageSettings, 'names' | 'palette' | 'letterRows'>): string[] {
  const { names, palette } = settings;
  if (shots.length === 0) return [t.emptyLog];
  const width = widthOf(names);
  return shots.map((shot, index) => {
    const answer = wordAnswer(wordsFor(settings), shot);
    const shooter = padEnd(names[shot.by], width);
    return `${String(index + 1).padStart(4)}  ${shooter}  ${shot.outcome === 'miss' ? answer : palette.red(answer)}`;
  });
}
