/** A restart can explain one failed socket beside a working request, and a second restart another. */
const PROOFS = 3;

/** Tells a proxy that drops WebSocket upgrades from a network or server that is down: there, HTTP fails too. */
export class Blockage {
  readonly #httpAnswers: () => Promise<boolean>;
  readonly #onFound: () => void;
  #proofs = 0;
  #openings = 0;
  #asking = false;

  constructor(httpAnswers: () => Promise<boolean>, onFound: () => void) {
    this.#httpAnswers = httpAnswers;
    this.#onFound = onFound;
  }

  get found(): boolean {
    return this.#proofs >= PROOFS;
  }

  socketOpened(): void {
    this.#proofs = 0;
    this.#openings++;
  }

  /** Asks one request at a time, so that those held up by one outage can't all count when it ends. */
  async socketFailed(): Promise<void> {
    if (this.#asking || this.found) return;
    const openings = this.#openings;
    this.#asking = true;
    const answered = await this.#httpAnswers();
    this.#asking = false;
    if (openings !== this.#openings) return;
    this.#proofs = answered ? this.#proofs + 1 : 0;
    if (this.found) this.#onFound();
  }
}
