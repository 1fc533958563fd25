import type { Cell } from '../../game/cell.js';
import type { FleetDraft } from '../../game/fleet-draft.js';
import type { Overlays } from '../../play/picture.js';
import type { SeatView } from '../../play/seat.js';
import type { Names } from '../../words/game.js';

/** What the present stage of the game asks of the player, and what it has in hand. */
export interface Question {
  /** Absent while the player can only wait. */
  readonly prompt?: string;
  /** What the player is waiting for, when there is no prompt. */
  readonly wait?: string;
  /** One line on what may be typed. */
  readonly guide: string;
  /** What the mouse does, for a line with room to spare. */
  readonly mouseGuide?: string;
  /** A last word under the result of the game. */
  readonly afterword?: string;
  readonly draft?: FleetDraft;
  readonly cursor?: Cell;
  /** The volley being called and the hint, shown over the player's shots. */
  readonly aim?: Overlays;
  /** Between two players' turns: a heading and a line, shown in place of the grids. */
  readonly cover?: readonly string[];
}

/** All that there is to show. */
export interface Scene extends Question {
  readonly view: SeatView;
  /** The part of the match that an entry begun now is meant for. */
  readonly topic: string;
  readonly names: Names;
  /** Who sits opposite, for the title: "hunter". */
  readonly rival: string;
  /** Online: the state of the connection, the clock and the opponent. */
  readonly status?: readonly string[];
  /** The QR code of an invitation, shown if there is room. */
  readonly qrCode?: readonly string[];
  /** Whether the player gives the letters to the rows. */
  readonly letterRows?: boolean;
  /** Whether two players share this terminal. */
  readonly shared?: boolean;
  /** Whether it is for one of them alone, so that no trace of it may stay. */
  readonly secret?: boolean;
}

export type Steering =
  { readonly type: 'arrow'; readonly columns: number; readonly rows: number } | { readonly type: 'turn' | 'mirror' };
/** The mouse on the player's board. `spin` is the right button or the wheel, which work anywhere. */
export type Pointing =
  | { readonly type: 'point' | 'click'; readonly cell: Cell }
  | { readonly type: 'spin'; readonly cell: Cell | undefined };
export interface Line {
  readonly type: 'line';
  readonly text: string;
  /** The scene's topic when typing began, if the renderer sees single keys. */
  readonly topic?: string;
}
export type Entry = Steering | Pointing | Line | { readonly type: 'end' };

/** One way to put a game on a terminal. It knows no rules. */
export interface Renderer {
  /** Whether there are arrow keys and a cursor, or only lines. */
  readonly steerable: boolean;
  show(scene: Scene): void;
  /** A short message, which stays until the next entry or until the game moves past it. */
  tell(message: string): void;
  /** A line of chat, which stays until the next entry. */
  relay(message: string): void;
  /** Puts an entry that came at the wrong time back on the entry line. */
  handBack?(text: string): void;
  /** Resolves if the input has ended with no entry left to read. */
  exhausted?(): Promise<void>;
  /** A longer text, such as the help. One that scrolls opens at its start, unless its end matters most. */
  page(lines: readonly string[], openAt?: 'start' | 'end'): void;
  read(): Promise<Entry>;
  /** Switches the mouse off, or on again, and says whether it is now on. */
  switchMouse?(): boolean;
  close(): void;
}
