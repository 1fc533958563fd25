import { Random } from '../game/random.js';
import { isYourMove } from '../game/view.js';
import { type SeatView, until } from '../match/seat.js';
import { EndingStage } from './ending-stage.js';
import { FiringStage } from './firing-stage.js';
import { helpPage } from './help.js';
import { type Placing, PlacingStage } from './placing-stage.js';
import type { Stage, Surroundings } from './stage.js';

export interface ScreenSettings extends Surroundings {
  readonly placing: Placing;
  /** Seeds the player's random fleets. */
  readonly seed: string;
}

/** The controller of a match on a terminal: it hands entries to the present stage, and scenes to the renderer. */
export class GameScreen {
  readonly #settings: ScreenSettings;
  #current: { key: string; stage: Stage } | undefined;

  constructor(settings: ScreenSettings) {
    this.#settings = settings;
  }

  /** Plays until the player leaves or the input ends. */
  async run(): Promise<void> {
    const stop = this.#settings.seat.subscribe(() => this.#show());
    try {
      while ((await this.#step()) !== 'leave');
    } finally {
      stop();
      this.#settings.renderer.close();
    }
  }

  async #step(): Promise<'leave' | void> {
    const { seat, renderer, interactive } = this.#settings;
    if (!renderer.steerable) await this.#opponentDone();
    const stage = this.#stage;
    if (stage instanceof PlacingStage && stage.settled) return stage.enter('start');
    this.#show();
    if (seat.view.phase === 'over' && !interactive) return 'leave';

    const entry = await renderer.read();
    if (entry.type === 'end') return 'leave';
    if (entry.type !== 'line') return this.#stage.steer?.(entry);
    const text = entry.text.normalize('NFKC').trim().toLowerCase();
    if (/^(quit|exit|q)$/.test(text)) return 'leave';
    if (/^(help|h|\?)$/.test(text)) return renderer.page(helpPage(this.#settings.palette));
    // A quick player's next shot waits its turn instead of being refused.
    await this.#opponentDone();
    return this.#stage.enter(text);
  }

  #opponentDone(): Promise<void> {
    return until(this.#settings.seat, (view) => isYourMove(view) || view.phase === 'over');
  }

  get #stage(): Stage {
    const { view } = this.#settings.seat;
    const key = `${view.round} ${view.phase}`;
    if (this.#current?.key !== key) this.#current = { key, stage: this.#stageFor(view) };
    return this.#current.stage;
  }

  #stageFor({ phase, round }: SeatView): Stage {
    const { placing, seed } = this.#settings;
    if (phase === 'placing') return new PlacingStage(this.#settings, placing, new Random(seed, 'player', round));
    return phase === 'playing' ? new FiringStage(this.#settings) : new EndingStage(this.#settings);
  }

  #show(): void {
    const { seat, renderer, rival } = this.#settings;
    const { view } = seat;
    const waiting = view.phase === 'placing' && !isYourMove(view);
    renderer.show({ view, rival, ...(waiting ? { guide: '' } : this.#stage.question()) });
  }
}
