import type { Shot } from '../../game/shot.js';
import { t } from '../../words/terminal.js';
import { type Names, wordAnswer } from '../../words/game.js';
import { padEnd, widthOf } from '../render/layout.js';
import type { Palette } from '../render/palette.js';

/** Every shot so far, numbered as the review numbers them. */
export function shotLog(shots: readonly Shot[], names: Names, { red }: Palette): string[] {
  if (shots.length === 0) return [t.emptyLog];
  const width = widthOf(names);
  return shots.map((shot, index) => {
    const answer = wordAnswer(t, shot);
    const shooter = padEnd(names[shot.by], width);
    return `${String(index + 1).padStart(4)}  ${shooter}  ${shot.outcome === 'miss' ? answer : red(answer)}`;
  });
}
