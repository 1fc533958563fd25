import type { Question } from './renderer.js';
import { attempt, type Stage, type Surroundings } from './stage.js';

export class EndingStage implements Stage {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  question(): Question {
    return this.#around.interactive ? { prompt: 'Play again? (yes/no)', guide: 'yes · no' } : { guide: '' };
  }

  // Enter alone means nothing here: it may be one press too many on the last shot.
  async enter(text: string): Promise<'leave' | void> {
    if (/^(n|no)$/.test(text)) return 'leave';
    if (/^(y|yes|rematch|again)$/.test(text)) return attempt(this.#around, { type: 'rematch' });
    return this.#around.renderer.tell('Type yes for a rematch, or no to leave.');
  }
}
