import type { Result } from '../../game/result.js';
import type { Admiral } from '../../play/admiral.js';
import type { Seat, SeatAction, SeatRefusal } from '../../play/seat.js';
import type { TwoPlayerGame } from '../../play/two-player-game.js';
import { type Names, wordRefusal } from '../../words/game.js';
import type { Palette } from '../render/palette.js';
import type { Pointing, Question, Renderer, Steering } from '../render/renderer.js';
import { wordsFor } from '../text.js';

export const PLACINGS = ['random', 'manual'] as const;
export type Placing = (typeof PLACINGS)[number];

/** One part of a game as a dialogue: placing, firing or the end. */
export interface Stage {
  question(): Question;
  /** Takes a typed line, trimmed and in lower case. */
  enter(text: string): Promise<'leave' | void>;
  steer?(steering: Steering): void;
  point?(pointing: Pointing): Promise<void> | void;
}

/** What every stage of one match is given. */
export interface StageSettings {
  readonly seat: Seat;
  readonly renderer: Renderer;
  readonly palette: Palette;
  readonly names: Names;
  /** False when the input is piped: then nothing that has a default is asked. */
  readonly interactive: boolean;
  /** Whether the player gave a seed, which then decides each random fleet that is first offered. */
  readonly seeded?: boolean;
  /** The screen is given back as soon as the game is over, since a tournament's next game will not wait. */
  readonly leavesAtEnd?: boolean;
  /** Whether the player gives the letters to the rows. */
  readonly letterRows?: boolean;
  /** Only against that level, and not in a pipe. */
  readonly admiral?: Admiral;
  /** The same as `seat`, when two players share this terminal. */
  readonly twoPlayers?: TwoPlayerGame;
  /** Two players whose output can't be wiped are shown no ships at all, and so need no cover. */
  readonly blind?: boolean;
}

/** Longer than a held key waits before it repeats: by default 660 ms under X11, and 500 ms on macOS and Windows. */
export const REPEAT_DELAY_MS = 750;

/** The Enter that led to a stage, which repeats into that stage for as long as it is held. */
export class HeldEnter {
  /** Cleared once the key is surely released. */
  #heardAt: number | undefined = performance.now();

  /** Hears an Enter on an empty line, and says whether it may be a repeat. */
  repeats(): boolean {
    const now = performance.now();
    if (this.#heardAt === undefined || now - this.#heardAt > REPEAT_DELAY_MS) return false;
    this.#heardAt = now;
    return true;
  }

  /** Any other key shows that Enter was let go. */
  release(): void {
    this.#heardAt = undefined;
  }
}

export const YES = /^(y|yes)$/;

/** Whether a person is playing online, and so must never be kept from typing. */
export function isLive({ seat, interactive }: StageSettings): boolean {
  return seat.table !== undefined && interactive;
}

/** Acts, and tells the player if that was refused. */
export function attempt(settings: StageSettings, action: SeatAction): Promise<void> {
  return follow(settings, settings.seat.act(action));
}

/** Tells of a refusal when it comes. A live screen goes on meanwhile, as the connection may be down. */
export async function follow(
  settings: StageSettings,
  answer: Promise<Result<void, SeatRefusal>>,
  word: (refusal: SeatRefusal) => string = (refusal) => wordRefusal(wordsFor(settings), refusal),
): Promise<void> {
  const told = answer.then((result) => {
    if (!result.ok) settings.renderer.tell(word(result.refusal));
  });
  if (!isLive(settings)) await told;
}
