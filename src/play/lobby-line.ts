import type { LobbyMessage, LobbyView } from '../protocol/club.js';
import { KeptSocket } from './kept-socket.js';
import type { Connection } from './seat.js';

/** A socket to a server's lobby that comes back by itself. */
export class LobbyLine {
  /** The first page as it was last heard, which is kept while the connection is down. */
  view: LobbyView | undefined;
  connection: Connection = 'reconnecting';
  readonly #socket: KeptSocket;
  readonly #onChange: () => void;

  /** `server` ends with a slash. */
  constructor(server: string, WebSocket: unknown, onChange: () => void) {
    this.#onChange = onChange;
    const url = `${server.replace(/^http/, 'ws')}api/lobby/live`;
    this.#socket = new KeptSocket(url, WebSocket, (message) => this.#receive(message as LobbyMessage));
    this.#socket.onclose = () => {
      if (this.connection === 'closed') return;
      this.connection = 'reconnecting';
      onChange();
    };
  }

  close(): void {
    this.connection = 'closed';
    this.#socket.close();
  }

  #receive(message: LobbyMessage): void {
    if (message.type !== 'lobby') return;
    this.view = message.lobby;
    this.connection = 'open';
    this.#onChange();
  }
}
