import type { Result } from '../../game/result.js';
import type { Findings } from '../../machine/memory/findings.js';
import type { HotSeat } from '../../play/hot-seat.js';
import type { Seat, SeatAction, SeatRefusal } from '../../play/seat.js';
import { t } from '../../words/en/terminal.js';
import { type Names, wordRefusal } from '../../words/game.js';
import type { Palette } from '../render/palette.js';
import type { Question, Renderer, Steering } from '../render/renderer.js';

/** One part of a game as a dialogue: placing, firing or the end. */
export interface Stage {
  question(): Question;
  /** Takes a typed line, trimmed and in lower case. */
  enter(text: string): Promise<'leave' | void>;
  steer?(steering: Steering): void;
}

/** What the opponent remembers of the player, as it stands now. */
export interface Recollection {
  findings(): Findings | undefined;
  /** False if it could not, which the player has then been told. */
  forget(): boolean;
}

export interface Surroundings {
  readonly seat: Seat;
  readonly renderer: Renderer;
  readonly palette: Palette;
  readonly names: Names;
  /** False when the input is piped: then nothing that has a default is asked. */
  readonly interactive: boolean;
  /** Only against an opponent that remembers. */
  readonly recollection?: Recollection;
  /** The same as `seat`, when two players share this terminal. */
  readonly hotSeat?: HotSeat;
  /** Two players whose output can't be wiped are shown no ships at all, and so need no cover. */
  readonly blind?: boolean;
}

/** Longer than a held key waits before it repeats: by default 660 ms under X11, and 500 ms on macOS and Windows. */
export const REPEAT_DELAY_MS = 750;

export const YES = /^(y|yes)$/;

/** Whether a person is playing online, and so must never be kept from typing. */
export function isLive({ seat, interactive }: Surroundings): boolean {
  return seat.table !== undefined && interactive;
}

/** Acts, and tells the player if that was refused. */
export function attempt(around: Surroundings, action: SeatAction): Promise<void> {
  return follow(around, around.seat.act(action));
}

/** Tells of a refusal when it comes. A live screen goes on meanwhile, as the connection may be down. */
export async function follow(
  around: Surroundings,
  answer: Promise<Result<void, SeatRefusal>>,
  word: (refusal: SeatRefusal) => string = (refusal) => wordRefusal(t, refusal),
): Promise<void> {
  const told = answer.then((result) => {
    if (!result.ok) around.renderer.tell(word(result.refusal));
  });
  if (!isLive(around)) await told;
}
