import { batch, computed, signal } from '@preact/signals-core';
import type { GameRecord } from '../game/record.js';
import { accept, refuse, type Result } from '../game/result.js';
import { isOver } from '../game/score.js';
import { type SeatNumber, SEATS, type Shot } from '../game/shot.js';
import { type Call, callsOf } from '../game/turns.js';
import type { View } from '../game/view.js';
import { isJudged } from '../review/judgement.js';
import type { SeatView } from './seat.js';
import { type Status, statusOf } from './status.js';

export const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** In milliseconds at speed 1: a step, and what each further shot of a volley adds to it. */
const STEP = 1000;
const FURTHER_SHOT = 250;

/** An online game may have been ended by its tournament, which a record does not tell. */
export type ReplayedGame = GameRecord & Pick<SeatView, 'forfeit' | 'decided'>;

export interface Clock {
  setTimeout(run: () => void, milliseconds: number): unknown;
  clearTimeout(timer: unknown): void;
}

/** Plays a finished game back, a call at a time: one shot, or a volley. */
export class Replay {
  readonly record: ReplayedGame;
  /** The dummy target of a shooting-only game is left out, with its shots. */
  readonly shooters: readonly SeatNumber[];
  readonly calls: readonly Call[];
  readonly #clock: Clock;
  readonly #position = signal(0);
  readonly #stepped = signal(false);
  readonly #playing = signal(false);
  readonly #speed = signal(1);
  readonly #view = computed(() => this.#viewAt(this.position));
  #timer: unknown;

  /** It shows both fleets, so only a game that is over opens. */
  static open(record: ReplayedGame, clock: Clock): Result<Replay, { readonly code: 'not-over' }> {
    // When two bots both fail to place, the rules know of no ending.
    const bothLost = record.shots.length === 0 && record.forfeits?.every(Boolean);
    const game: ReplayedGame = bothLost ? { ...record, winner: null, ending: 'forfeit' } : record;
    return isOver(game) ? accept(new Replay(game, clock)) : refuse({ code: 'not-over' });
  }

  private constructor(record: ReplayedGame, clock: Clock) {
    this.record = record;
    this.shooters = SEATS.filter((seat) => isJudged(record, seat));
    this.calls = callsOf(record).filter(({ by }) => this.shooters.includes(by));
    this.#clock = clock;
  }

  /** How many calls have been made. */
  get position(): number {
    return this.#position.value;
  }

  get playing(): boolean {
    return this.#playing.value;
  }

  get speed(): number {
    return this.#speed.value;
  }

  /** What a spectator saw at this position, and both fleets. The result comes with the last call. */
  get view(): View {
    return this.#view.value;
  }

  get status(): Status {
    return statusOf(this.view);
  }

  get lastCall(): Call | undefined {
    return this.calls[this.position - 1];
  }

  /** The shots that are seen to land: the last call's, if it was reached by a step forward. */
  get fresh(): readonly Shot[] {
    return this.#stepped.value ? this.#shotsOf(this.lastCall!) : [];
  }

  /** From the end it starts again. */
  play(): void {
    if (this.position === this.calls.length) this.#moveTo(0);
    this.#goOn(true);
  }

  pause(): void {
    this.#goOn(false);
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Pauses there, or at the nearest end. */
  goTo(position: number): void {
    this.pause();
    this.#moveTo(Math.max(0, Math.min(position, this.calls.length)));
  }

  step(calls: number): void {
    this.goTo(this.position + calls);
  }

  /** Anything but one of `SPEEDS` changes nothing. */
  setSpeed(speed: number): void {
    if (!SPEEDS.includes(speed) || speed === this.speed) return;
    this.#speed.value = speed;
    this.#goOn(this.playing);
  }

  shiftSpeed(notches: number): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + notches]);
  }

  #moveTo(position: number): void {
    batch(() => {
      this.#stepped.value = position === this.position + 1;
      this.#position.value = position;
    });
  }

  #goOn(wanted: boolean): void {
    this.#clock.clearTimeout(this.#timer);
    this.#playing.value = wanted && this.position < this.calls.length;
    if (!this.playing) return;
    const furtherShots = (this.lastCall?.cells.length ?? 1) - 1;
    this.#timer = this.#clock.setTimeout(
      () => {
        this.#moveTo(this.position + 1);
        this.#goOn(true);
      },
      (STEP + furtherShots * FURTHER_SHOT) / this.speed,
    );
  }

  #shotsOf({ start, cells }: Call): Shot[] {
    return this.record.shots.slice(start, start + cells.length);
  }

  #viewAt(position: number): View {
    const { rules, first, fleets, reports, winner, ending } = this.record;
    const made = this.calls.slice(0, position);
    const next = this.calls.at(position);
    return {
      rules,
      first,
      fleets,
      you: null,
      placed: [fleets[0].length > 0, fleets[1].length > 0],
      shots: made.flatMap((call) => this.#shotsOf(call)),
      reports: reports?.filter(({ by }) => this.shooters.includes(by)).slice(0, position),
      ...(next
        ? { phase: 'playing', turn: next.by, volley: next.size, winner: null, ending: null }
        : { phase: 'over', turn: null, volley: 0, winner, ending }),
    };
  }
}
