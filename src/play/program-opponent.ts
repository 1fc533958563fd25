import type { Participant } from '../game/record.js';
import { isOver } from '../game/score.js';
import { otherSeat, shotsBy } from '../game/shot.js';
import { type Action, heardBy, type View } from '../game/view.js';
import { type Contestant, type Debrief, resultsOf } from './contestant.js';
import type { Opponent } from './opponent.js';

/** A contestant as it is entered for one game. */
export interface Program {
  readonly contestant: Contestant;
  readonly participant: Participant;
  readonly seed: number;
  /** Stands for the other player, in all the games against them. */
  readonly opponent?: string;
}

/** Seats a program for one game, by turning views into the bot protocol. Whoever made the contestant closes it. */
export class ProgramOpponent implements Opponent {
  readonly participant: Participant;
  readonly #program: Program;
  #started = false;
  #told = 0;

  constructor(program: Program) {
    this.participant = program.participant;
    this.#program = program;
  }

  /** Tells the program whatever it has not heard yet. So a resumed game is told from its start. */
  catchUp(view: View): void {
    const { contestant, seed, opponent } = this.#program;
    if (!this.#started) contestant.start(view.rules, seed, opponent);
    this.#started = true;
    const heard = view.you === null ? [] : heardBy(view, view.you);
    for (const result of heard.slice(this.#told).flatMap(resultsOf)) contestant.result(result);
    this.#told = heard.length;
  }

  async move(view: View): Promise<Action> {
    this.catchUp(view);
    if (view.phase === 'placing') return { type: 'place', ships: await this.#program.contestant.place() };
    return { type: 'fire', cells: await this.#program.contestant.shoot(view.volley) };
  }

  /** `reason` says why either side forfeited. */
  leave(view: View, reason?: string): void {
    if (!this.#started) return;
    this.catchUp(view);
    const won = isOver(view) ? view.winner === view.you : undefined;
    const drawn = view.ending === 'draw' || undefined;
    this.#program.contestant.end({ won, drawn, reason, ...otherSideOf(view) });
  }
}

/** What the other player did. Nothing is shown of a game that is left unfinished, since it can be resumed. */
function otherSideOf({ you, fleets, shots }: View): Pick<Debrief, 'fleet' | 'shots'> {
  if (you === null || !fleets) return {};
  const other = otherSeat(you);
  if (fleets[other].length === 0) return {};
  return { fleet: fleets[other], shots: shotsBy(other, shots).map(({ cell }) => cell) };
}
