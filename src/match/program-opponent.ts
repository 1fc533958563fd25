import type { Participant } from '../game/record.js';
import type { Action, View } from '../game/view.js';
import type { Contestant } from './contestant.js';
import type { Opponent } from './opponent.js';

/** A contestant as it is entered for one game. */
export interface Program {
  readonly contestant: Contestant;
  readonly participant: Participant;
  readonly seed: number;
}

/** Seats a program for one game, by turning views into the bot protocol. Whoever made the contestant closes it. */
export class ProgramOpponent implements Opponent {
  readonly participant: Participant;
  readonly #contestant: Contestant;
  readonly #seed: number;
  #started = false;
  #shotsSeen = 0;

  constructor({ contestant, participant, seed }: Program) {
    this.participant = participant;
    this.#contestant = contestant;
    this.#seed = seed;
  }

  /** Tells the program whatever it has not heard yet. So a resumed game is told from its start. */
  catchUp({ rules, shots, you }: View): void {
    if (!this.#started) this.#contestant.start(rules, this.#seed);
    this.#started = true;
    for (const shot of shots.slice(this.#shotsSeen)) {
      if (shot.by === you) this.#contestant.result(shot);
    }
    this.#shotsSeen = shots.length;
  }

  async move(view: View): Promise<Action> {
    this.catchUp(view);
    if (view.phase === 'placing') return { type: 'place', ships: await this.#contestant.place() };
    return { type: 'fire', cells: await this.#contestant.shoot(view.volley) };
  }

  /** `reason` says why either side forfeited. */
  leave(view: View, reason?: string): void {
    if (!this.#started) return;
    this.catchUp(view);
    const won = view.winner === null ? undefined : view.winner === view.you;
    this.#contestant.end({ won, reason });
  }
}
