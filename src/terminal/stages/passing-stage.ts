import { otherSeat } from '../../game/shot.js';
import type { TwoPlayerGame } from '../../play/two-player-game.js';
import { t } from '../../words/terminal.js';
import type { Question } from '../render/renderer.js';
import { REPEAT_DELAY_MS, type Stage, type StageSettings } from './stage.js';

/** Longer than the gap between the repeats of a held key: by default 40 ms under X11, and about 85 ms on macOS. */
const REPEAT_GAP_MS = 200;

/** Between two players' turns: first the result of the shot, and then the cover. */
export class PassingStage implements Stage {
  readonly #settings: StageSettings;
  readonly #seat: TwoPlayerGame;
  /** Until then, an Enter may be the last player's: pressed twice, or held. */
  #strayUntil = performance.now() + REPEAT_DELAY_MS;

  constructor(settings: StageSettings, seat: TwoPlayerGame) {
    this.#settings = settings;
    this.#seat = seat;
  }

  question(): Question {
    const { names } = this.#settings;
    const { screen, due, view } = this.#seat;
    if (screen === 'fired') return { prompt: t.coverPrompt(names[due]), guide: t.passingGuide };
    const task = view.phase === 'placing' ? t.twoPlayers.toPlace : t.twoPlayers.toFire;
    const cover = [t.twoPlayers.passTo(names[due]), task(names[due], names[otherSeat(due)])];
    return { cover, prompt: t.uncoverPrompt(names[due]), guide: t.passingGuide };
  }

  enter(text: string): Promise<void> {
    if (this.#seat.screen === 'covered') this.#uncover(text);
    else if (text) this.#settings.renderer.tell(t.turnIsOver);
    else this.#seat.cover();
    return Promise.resolve();
  }

  /** A player's number is no slip of the finger, so it need not wait. */
  #uncover(text: string): void {
    const number = this.#seat.due + 1;
    const now = performance.now();
    if (text === String(number) || (!text && now > this.#strayUntil)) return this.#seat.uncover();
    this.#strayUntil = Math.max(this.#strayUntil, now + REPEAT_GAP_MS);
    this.#settings.renderer.tell(t.uncoverHow(number));
  }
}
