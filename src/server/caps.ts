import { normalizeIP } from '@fastify/rate-limit';
import { Failure } from './failure.js';
import { type ClientLimits, MINUTE } from './limits.js';

/** Counts a new game against a client, or throws. The same receipt is counted only once. */
export type Charge = (receipt: string) => void;

interface Minute {
  readonly receipts: Set<string>;
  readonly ends: number;
}

/** Who counts as one client: an IPv4 address or an IPv6 /64, just as for the cap on requests. */
export function clientAt(address: string): string {
  return normalizeIP(address);
}

/** What each client has used of the caps that HTTP and the sockets share. */
export class Caps {
  readonly limits: ClientLimits;
  readonly #sockets = new Map<string, number>();
  readonly #newGames = new Map<string, Minute>();

  constructor(limits: ClientLimits) {
    this.limits = limits;
  }

  /** Whether the client may have one more socket. If so, it counts until `releaseSocket`. */
  takeSocket(client: string): boolean {
    const open = this.#sockets.get(client) ?? 0;
    if (open >= this.limits.sockets) return false;
    this.#sockets.set(client, open + 1);
    return true;
  }

  releaseSocket(client: string): void {
    const left = (this.#sockets.get(client) ?? 1) - 1;
    if (left > 0) this.#sockets.set(client, left);
    else this.#sockets.delete(client);
  }

  chargeFor(client: string): Charge {
    return (receipt) => {
      if (this.limits.newGamesPerMinute === Infinity) return;
      const { receipts, ends } = this.#newGames.get(client) ?? this.#startMinute(client);
      if (!receipts.has(receipt) && receipts.size >= this.limits.newGamesPerMinute)
        throw new Failure({ code: 'too-many' }, Math.max(1, Math.ceil((ends - performance.now()) / 1000)));
      receipts.add(receipt);
    };
  }

  #startMinute(client: string): Minute {
    const minute = { receipts: new Set<string>(), ends: performance.now() + MINUTE };
    this.#newGames.set(client, minute);
    setTimeout(() => this.#newGames.delete(client), MINUTE).unref();
    return minute;
  }
}
