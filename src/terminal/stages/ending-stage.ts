import type { Judgement } from '../../review/judgement.js';
import { t } from '../../words/en/terminal.js';
import type { Question } from '../render/renderer.js';
import { attempt, type Stage, type Surroundings } from './stage.js';

export class EndingStage implements Stage {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  question(): Question {
    const { seat, interactive } = this.#around;
    if (!interactive) return { guide: '' };
    const guide = t.overGuide;
    if (seat.view.you === null || seat.table?.claimAt !== undefined) return { prompt: t.gameOver, guide };
    if (seat.table?.rematch === 'asked') return { wait: t.tableNews['rematch-asked'], guide };
    return { prompt: t.yesOrNo(t.playAgain), guide: t.playAgainGuide };
  }

  // Enter alone means nothing here: it may be one press too many on the last shot.
  async enter(text: string): Promise<'leave' | void> {
    if (/^(n|no)$/.test(text)) return 'leave';
    if (/^(y|yes|rematch|again)$/.test(text)) return attempt(this.#around, { type: 'rematch' });
    if (/^(r|review)$/.test(text)) return this.#review();
    return this.#around.renderer.tell(t.playAgainHow);
  }

  /** The shots appear as they are judged, and the verdicts when all are in. */
  async #review(): Promise<void> {
    const { seat, renderer, names, palette } = this.#around;
    const { view } = seat;
    const { judgeShots } = await import('../../review/judge.js');
    const { JUDGEMENT_HEAD, judgementLine, verdictLines } = await import('../reports/review.js');
    const judgements: Judgement[] = [];
    const lines = [JUDGEMENT_HEAD];
    if (!renderer.steerable) renderer.page(lines);
    for (const judgement of judgeShots(view)) {
      judgements.push(judgement);
      lines.push(judgementLine(judgement, names));
      renderer.page(renderer.steerable ? lines.slice(1 - process.stdout.rows) : lines.slice(-1));
      // Lets Ctrl-C through.
      await new Promise(setImmediate);
    }
    const verdicts = verdictLines(judgements, view.shots.length, names, palette);
    renderer.page(renderer.steerable ? [...verdicts, '', ...lines] : ['', ...verdicts, '']);
  }
}
