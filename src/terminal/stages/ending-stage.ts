import type { Judgement } from '../../review/judgement.js';
import { summarise } from '../../review/summary.js';
import { JUDGEMENT_HEAD, wordJudgement, wordSummary } from '../reports/review.js';
import type { Question } from '../render/renderer.js';
import { attempt, type Stage, type Surroundings } from './stage.js';
import { wordSide } from '../wording.js';

export class EndingStage implements Stage {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  question(): Question {
    const { seat, interactive } = this.#around;
    if (!interactive) return { guide: '' };
    const guide = 'review: see how well the shots were chosen · quit';
    if (seat.view.you === null || seat.table?.claimAt !== undefined) return { prompt: 'The game is over.', guide };
    if (seat.table?.rematch === 'asked') return { wait: 'Waiting for your opponent to accept…', guide };
    return { prompt: 'Play again? (yes/no)', guide: 'yes · no · review: see how well you shot' };
  }

  // Enter alone means nothing here: it may be one press too many on the last shot.
  async enter(text: string): Promise<'leave' | void> {
    if (/^(n|no)$/.test(text)) return 'leave';
    if (/^(y|yes|rematch|again)$/.test(text)) return attempt(this.#around, { type: 'rematch' });
    if (/^(r|review)$/.test(text)) return this.#review();
    return this.#around.renderer.tell('Type yes for a rematch, no to leave, or review.');
  }

  /** The shots appear as they are judged, and the verdicts when all are in. */
  async #review(): Promise<void> {
    const { seat, renderer, rival, palette } = this.#around;
    const { view } = seat;
    const { judgeShots } = await import('../../review/judge.js');
    const judgements: Judgement[] = [];
    const lines = [JUDGEMENT_HEAD];
    if (!renderer.steerable) renderer.page(lines);
    for (const judgement of judgeShots(view)) {
      judgements.push(judgement);
      lines.push(wordJudgement(judgement, wordSide(judgement.by, view.you, rival)));
      renderer.page(renderer.steerable ? lines.slice(1 - process.stdout.rows) : lines.slice(-1));
      // Lets Ctrl-C through.
      await new Promise(setImmediate);
    }
    const verdicts = ([0, 1] as const).flatMap((side) => [
      ...wordSummary(summarise(judgements, side), wordSide(side, view.you, rival), palette),
      '',
    ]);
    renderer.page(renderer.steerable ? [...verdicts, ...lines] : ['', ...verdicts]);
  }
}
