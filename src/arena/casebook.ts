import type { GameRecord } from '../game/record.js';
import { pointsOf } from '../game/score.js';
import type { Fault } from '../play/opponent.js';
import type { Trace } from './bot.js';
import type { Seats } from './contest.js';
import type { SeatedGame } from './sitting.js';

export interface Loss {
  readonly game: number;
  readonly rival: number;
  readonly record?: GameRecord;
}

/** The first game that was forfeited in some way, and how many were. */
export interface Case extends Loss {
  readonly reason: string;
  readonly fault?: Fault;
  readonly trace?: Trace;
  readonly count: number;
}

/** What one entrant of a league can learn from. First means by the game's number, and not by when a thread came to it. */
export class Casebook {
  readonly #entrant: number;
  readonly #cases = new Map<Fault['code'] | undefined, Case>();
  #firstDefeat: Loss | undefined;

  constructor(entrant: number) {
    this.#entrant = entrant;
  }

  /** One for each kind of fault, the earliest first. */
  get cases(): Case[] {
    return [...this.#cases.values()].sort(inOrder);
  }

  /** Its first forfeit, or else the first game that it lost. */
  get lostGame(): Loss | undefined {
    return this.cases[0] ?? this.#firstDefeat;
  }

  note(seats: Seats, { number, scorecards, traces, record }: SeatedGame): void {
    const seat = seats.indexOf(this.#entrant);
    const { forfeit: reason, fault } = scorecards[seat];
    const loss = { game: number, rival: seats[1 - seat], record };
    if (reason) {
      const known = this.#cases.get(fault?.code);
      const first = earlier<Omit<Case, 'count'>>(known, { ...loss, reason, fault, trace: traces?.[seat] });
      this.#cases.set(fault?.code, { ...first, count: (known?.count ?? 0) + 1 });
    } else if (pointsOf(scorecards[seat]) === 0) {
      this.#firstDefeat = earlier(this.#firstDefeat, loss);
    }
  }
}

function inOrder(a: Loss, b: Loss): number {
  return a.game - b.game || a.rival - b.rival;
}

function earlier<Kind extends Loss>(known: Kind | undefined, next: Kind): Kind {
  return known && inOrder(known, next) < 0 ? known : next;
}
