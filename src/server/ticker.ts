const TICK = 1000;
const TICKS_A_SWEEP = 60;

/** Does some work a second after it last finished. `sweeps` is set for the first time, and then about once a minute. */
export class Ticker {
  readonly #work: (sweeps: boolean) => Promise<void>;
  #timer: NodeJS.Timeout | undefined;
  #ticking: Promise<void> = Promise.resolve();
  #stopped = false;

  /** `work` must not reject. */
  constructor(work: (sweeps: boolean) => Promise<void>) {
    this.#work = work;
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  start(count: number = 0): void {
    if (this.#stopped) return;
    this.#timer = setTimeout(() => {
      this.#ticking = this.#work(count % TICKS_A_SWEEP === 0).finally(() => this.start(count + 1));
    }, TICK);
  }

  /** Waits for work that is under way. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#ticking;
  }
}
