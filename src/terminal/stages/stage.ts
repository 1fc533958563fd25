import type { Seat, SeatAction } from '../../match/seat.js';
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

export interface Surroundings {
  readonly seat: Seat;
  readonly renderer: Renderer;
  readonly palette: Palette;
  readonly names: Names;
  /** False when the input is piped: then nothing that has a default is asked. */
  readonly interactive: boolean;
}

export const YES = /^(y|yes)$/;

/** Acts, and tells the player if that was refused. */
export async function attempt({ seat, renderer }: Surroundings, action: SeatAction): Promise<void> {
  const result = await seat.act(action);
  if (!result.ok) renderer.tell(wordRefusal(t, result.refusal));
}
