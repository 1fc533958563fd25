import ReconnectingSocket from 'partysocket/ws';
import { applyChange } from '../protocol/changes.js';
import {
  BEAT,
  CLOSED_FOR_GOOD,
  type ServerMessage,
  type TableAction,
  type TableView,
  type WireError,
} from '../protocol/wire.js';
import type { Blockage } from './blockage.js';
import type { Connection } from './seat.js';

interface Pending {
  readonly action: TableAction;
  readonly settle: (error: WireError | undefined) => void;
}

const RETRY = 1000;
const DISCONNECTED = { code: 'disconnected', message: 'The connection is closed.' };

/**
 * A socket to one game that comes back by itself. An action is sent again under the same key until it is answered,
 * so it is never lost and never applied twice.
 */
export class LiveLine {
  view: TableView | undefined;
  /** This device's clock less the service's. */
  offset = 0;
  connection: Connection = 'reconnecting';
  /** Why it was closed for good. */
  error: WireError | undefined;
  readonly #socket: ReconnectingSocket;
  readonly #pending = new Map<string, Pending>();
  readonly #onChange: () => void;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** Node 20 has no WebSocket of its own, so there it is handed one. */
  constructor(url: string, token: string | undefined, WebSocket: unknown, onChange: () => void, blockage?: Blockage) {
    this.#onChange = onChange;
    this.#socket = new ReconnectingSocket(url, [], {
      WebSocket,
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      blockage?.socketOpened();
      this.#socket.send(JSON.stringify({ token }));
    };
    this.#socket.onerror = () => void blockage?.socketFailed();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)) as ServerMessage);
    this.#socket.onclose = ({ code }) => {
      if (this.connection === 'closed') return;
      if (code === CLOSED_FOR_GOOD) this.close();
      else this.connection = 'reconnecting';
      onChange();
    };
  }

  /** The actions that are not yet answered. */
  get pending(): TableAction[] {
    return [...this.#pending.values()].map(({ action }) => action);
  }

  /** Resolves with the server's refusal, or with nothing once the action is stored. */
  send(key: string, action: TableAction): Promise<WireError | undefined> {
    if (this.connection === 'closed') return Promise.resolve(DISCONNECTED);
    return new Promise((settle) => {
      this.#pending.set(key, { action, settle });
      this.#transmit(key);
    });
  }

  close(): void {
    this.connection = 'closed';
    clearTimeout(this.#watchdog);
    this.#socket.close();
    for (const { action, settle } of this.#pending.values()) {
      // The seat moves on as soon as a rematch is agreed, which is before the request for it is answered.
      const granted = action.type === 'rematch' && this.view?.next;
      settle(granted ? undefined : DISCONNECTED);
    }
    this.#pending.clear();
  }

  /** A fleet placed early is held back until there is someone to play. */
  #transmit(key: string): void {
    const action = this.#pending.get(key)?.action;
    if (!action || this.connection !== 'open') return;
    if (action.type === 'place' && this.view?.phase === 'waiting') return;
    this.#socket.send(JSON.stringify({ key, ...action }));
  }

  #receive(message: ServerMessage): void {
    if (this.connection === 'closed') return;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#socket.reconnect(), BEAT * 2.5);
    switch (message.type) {
      case 'beat':
        return;
      case 'view':
        this.#adopt(message.view);
        this.#transmitAll();
        break;
      case 'change': {
        const wasWaiting = this.view?.phase === 'waiting';
        this.#adopt(applyChange(this.view!, message.change));
        if (wasWaiting) this.#transmitAll();
        break;
      }
      case 'done':
        this.#answer(message.key, undefined);
        break;
      case 'error':
        this.#answer(message.key, message.error);
    }
    this.#onChange();
  }

  #adopt(view: TableView): void {
    this.view = view;
    this.offset = Date.now() - view.now;
    this.connection = 'open';
  }

  #transmitAll(): void {
    for (const key of this.#pending.keys()) this.#transmit(key);
  }

  #answer(key: string | undefined, error: WireError | undefined): void {
    if (key === undefined) this.error = error;
    else if (error?.code === 'unavailable') setTimeout(() => this.#transmit(key), RETRY);
    else {
      this.#pending.get(key)?.settle(error);
      this.#pending.delete(key);
    }
  }
}
