import ReconnectingSocket from 'partysocket/ws';
import type { LobbyMessage, LobbyView } from '../protocol/club.js';
import { BEAT } from '../protocol/wire.js';
import type { Connection } from './seat.js';

/** A socket to a server's lobby that comes back by itself. */
export class LobbyLine {
  /** The first page as it was last heard, which is kept while the connection is down. */
  view: LobbyView | undefined;
  connection: Connection = 'reconnecting';
  readonly #socket: ReconnectingSocket;
  readonly #onChange: () => void;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** `server` ends with a slash. Node 20 has no WebSocket of its own, so there it is handed one. */
  constructor(server: string, WebSocket: unknown, onChange: () => void) {
    this.#onChange = onChange;
    this.#socket = new ReconnectingSocket(`${server.replace(/^http/, 'ws')}api/lobby/live`, [], {
      WebSocket,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
    });
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)) as LobbyMessage);
    this.#socket.onclose = () => {
      if (this.connection === 'closed') return;
      this.connection = 'reconnecting';
      onChange();
    };
  }

  close(): void {
    this.connection = 'closed';
    clearTimeout(this.#watchdog);
    this.#socket.close();
  }

  #receive(message: LobbyMessage): void {
    if (this.connection === 'closed') return;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#socket.reconnect(), BEAT * 2.5);
    if (message.type !== 'lobby') return;
    this.view = message.lobby;
    this.connection = 'open';
    this.#onChange();
  }
}
