import type { Seat, SeatAction } from '../../match/seat.js';
import type { Palette } from '../render/palette.js';
import type { Question, Renderer, Steering } from '../render/renderer.js';
import { type Rival, wordRefusal } from '../wording.js';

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
  readonly rival: Rival;
  /** False when the input is piped: then nothing that has a default is asked. */
  readonly interactive: boolean;
}

/** Acts, and tells the player if that was refused. */
export async function attempt({ seat, renderer }: Surroundings, action: SeatAction): Promise<void> {
  const result = await seat.act(action);
  if (!result.ok) renderer.tell(wordRefusal(result.refusal));
}
