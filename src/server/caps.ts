import { normalizeIP } from '@fastify/rate-limit';
import { Failure } from './failure.js';
import { type ClientLimits, HOUR, MINUTE } from './limits.js';

/** Counts a new game against a client, or throws. The same receipt is counted only once. */
export type Charge = (receipt: string) => void;

interface Period {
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
  readonly #newGames: Allowance;
  readonly #newNames: Allowance;
  readonly #newTournaments: Allowance;

  constructor(limits: ClientLimits) {
    this.limits = limits;
    this.#newGames = new Allowance(limits.newGamesPerMinute, MINUTE);
    this.#newNames = new Allowance(limits.newNamesPerHour, HOUR);
    this.#newTournaments = new Allowance(limits.newTournamentsPerHour, HOUR);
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
    return (receipt) => this.#newGames.charge(client, receipt);
  }

  chargeName(client: string, receipt: string): void {
    this.#newNames.charge(client, receipt);
  }

  chargeTournament(client: string, receipt: string): void {
    this.#newTournaments.charge(client, receipt);
  }
}

/** So many of something for each client, in a period that begins with their first. */
class Allowance {
  readonly #most: number;
  readonly #length: number;
  readonly #periods = new Map<string, Period>();

  constructor(most: number, length: number) {
    this.#most = most;
    this.#length = length;
  }

  charge(client: string, receipt: string): void {
    if (this.#most === Infinity) return;
    const { receipts, ends } = this.#periods.get(client) ?? this.#begin(client);
    if (!receipts.has(receipt) && receipts.size >= this.#most)
      throw new Failure({ code: 'too-many' }, Math.max(1, Math.ceil((ends - performance.now()) / 1000)));
    receipts.add(receipt);
  }

  #begin(client: string): Period {
    const period = { receipts: new Set<string>(), ends: performance.now() + this.#length };
    this.#periods.set(client, period);
    setTimeout(() => this.#periods.delete(client), this.#length).unref();
    return period;
  }
}
