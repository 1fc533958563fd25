import ReconnectingSocket from 'partysocket/ws';
import { BEAT } from '../../protocol/wire.js';

/** A socket to a server that comes back when it drops, and when the server's beats stop coming. */
export class KeptSocket extends ReconnectingSocket {
  #closed = false;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Node 20 has no WebSocket of its own, so there it is handed one. */
  constructor(url: string, WebSocket: unknown, onMessage: (message: unknown) => void) {
    super(url, [], { WebSocket, minReconnectionDelay: 300, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 });
    this.onmessage = ({ data }) => {
      if (this.#closed) return;
      clearTimeout(this.#watchdog);
      this.#watchdog = setTimeout(() => this.reconnect(), BEAT * 2.5);
      onMessage(JSON.parse(String(data)));
    };
  }

  override close(code?: number): void {
    this.#closed = true;
    clearTimeout(this.#watchdog);
    super.close(code);
  }
}
