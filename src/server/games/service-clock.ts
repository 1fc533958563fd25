import type { Store } from '../store/store.js';

/** Beats come every second. A longer silence than this means that no node was up. */
const SILENCE = 3000;
/** A node that has not beaten for this long, while others have, is taken for dead. */
const DEAD_AFTER = 5000;

/**
 * The time that the service has been up, shared by all nodes through the database. It stands still while no node
 * can reach the database, so an outage costs no player their clock or their grace period.
 */
export class ServiceClock {
  readonly node: string;
  readonly #store: Store;
  readonly #suspects = new Set<string>();
  #lastBeat = 0;
  #downtime = 0;
  #dead: ReadonlySet<string> = new Set();
  #alive: ReadonlySet<string> = new Set();

  constructor(store: Store, node: string) {
    this.#store = store;
    this.node = node;
  }

  now(): number {
    return Math.min(Date.now(), this.#lastBeat + SILENCE) - this.#downtime;
  }

  /** A node that is not on the list may have only just started, so it is first given the benefit of one beat. */
  isDead(node: string): boolean {
    if (node === this.node || this.#alive.has(node)) return false;
    this.#suspects.add(node);
    return this.#dead.has(node);
  }

  async beat(): Promise<void> {
    const wall = Date.now();
    const suspects = [...this.#suspects];
    const downtime = await this.#store.beat(wall, SILENCE);
    this.#alive = new Set(await this.#store.rollCall(this.node, wall - downtime, DEAD_AFTER));
    this.#dead = new Set(suspects.filter((node) => !this.#alive.has(node)));
    this.#lastBeat = wall;
    this.#downtime = downtime;
  }
}
