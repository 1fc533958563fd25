import { type Findings, findingsOf } from '../../machine/memory/findings.js';
import type { Memory } from '../../machine/memory/format.js';
import type { Judgement } from '../../review/judgement.js';
import { t } from '../../words/terminal.js';
import { wordFindings } from '../../words/memory.js';
import type { Question } from '../render/renderer.js';
import { attempt, type Stage, type StageSettings, YES } from './stage.js';

export class EndingStage implements Stage {
  readonly #settings: StageSettings;
  #findings: Findings | undefined;
  #askedToForget = false;

  constructor(settings: StageSettings) {
    this.#settings = settings;
    this.#findings = settings.admiral && findingsIn(settings.admiral.memoryOf(settings.seat.view.rules));
  }

  question(): Question {
    const { seat, interactive, admiral, leavesAtEnd } = this.#settings;
    if (!interactive || leavesAtEnd) return { guide: '' };
    if (admiral) return this.#admiralsQuestion();
    const guide = t.overGuide;
    if (seat.view.you === null || seat.table?.tournament || seat.table?.claimAt !== undefined)
      return { prompt: t.gameOver, guide };
    const asking = seat.table?.pending.some(({ type }) => type === 'rematch');
    if (asking || seat.table?.rematch === 'asked') return { wait: t.tableNews['rematch-asked'], guide };
    return { prompt: t.yesOrNo(t.playAgain), guide: t.playAgainGuide };
  }

  // Enter alone means nothing here: it may be one press too many on the last shot.
  async enter(text: string): Promise<'leave' | void> {
    if (this.#askedToForget) return this.#settleForgetting(YES.test(text));
    if (/^(n|no)$/.test(text)) return 'leave';
    if (/^(r|review)$/.test(text)) return this.#review();
    const { seat, admiral, renderer } = this.#settings;
    if (seat.table?.tournament) return renderer.tell(t.noRematch);
    if (/^(y|yes|rematch|again)$/.test(text)) return attempt(this.#settings, { type: 'rematch' });
    if (!admiral) return renderer.tell(t.playAgainHow);
    if (/^(m|memory)$/.test(text)) return this.#showMemory();
    if (text === 'forget') this.#askedToForget = true;
    else renderer.tell(t.admiralHow);
  }

  #admiralsQuestion(): Question {
    const { games, habit } = wordFindings(t, this.#findings);
    const afterword = this.#findings && `${games} ${habit}`;
    if (this.#askedToForget) return { prompt: t.yesOrNo(t.memory.forgetSure), guide: t.forgetGuide, afterword };
    return { prompt: t.yesOrNo(t.playAgain), guide: t.admiralGuide, afterword };
  }

  async #showMemory(): Promise<void> {
    const { seat, renderer, palette, admiral, letterRows } = this.#settings;
    const { drawFindings } = await import('../reports/memory.js');
    this.#findings = findingsIn(await admiral?.recall(seat.view.rules));
    renderer.page(drawFindings(seat.view.rules, this.#findings, palette, letterRows));
  }

  async #settleForgetting(agreed: boolean): Promise<void> {
    const { seat, admiral } = this.#settings;
    this.#askedToForget = false;
    if (!agreed || !(await admiral?.forget(seat.view.rules))?.ok) return;
    this.#findings = undefined;
    this.#settings.renderer.tell(t.memoryForgotten);
  }

  /** The shots appear as they are judged, and the verdicts when all are in. */
  async #review(): Promise<void> {
    const { seat, renderer, names, palette, twoPlayers } = this.#settings;
    const { view } = seat;
    const { judgeShots } = await import('../../review/judge.js');
    const { withOdds } = await import('../../review/with-odds.js');
    const { JUDGEMENT_HEAD, judgementLine, verdictLines } = await import('../reports/review.js');
    const judgements: Judgement[] = [];
    const lines = [JUDGEMENT_HEAD];
    function showProgress(): void {
      if (!renderer.steerable) return renderer.page(lines.slice(-1));
      const progress = t.reviewing(judgements.length, view.shots.length);
      renderer.page([...lines, palette.yellow(progress)], 'end');
    }
    showProgress();
    for (const judgement of withOdds(view, [...judgeShots(view)])) {
      judgements.push(judgement);
      lines.push(judgementLine(judgement, names, this.#settings.letterRows));
      showProgress();
      // Lets Ctrl-C through.
      await new Promise(setImmediate);
    }
    const verdicts = verdictLines(
      view,
      judgements,
      names,
      twoPlayers ? null : view.you,
      palette,
      this.#settings.letterRows,
    );
    renderer.page(renderer.steerable ? [...verdicts, '', ...lines] : ['', ...verdicts, '']);
  }
}

function findingsIn(memory: Memory | undefined): Findings | undefined {
  return memory && findingsOf(memory);
}
