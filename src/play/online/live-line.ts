import { type Shot, shotsBy } from '../../game/shot.js';
import { applyChange } from '../../protocol/changes.js';
import {
  CLOSED_FOR_GOOD,
  type ServerMessage,
  type TableAction,
  type TableView,
  type WireError,
} from '../../protocol/wire.js';
import type { Blockage } from './blockage.js';
import { KeptSocket } from './kept-socket.js';
import type { Connection } from '../seat.js';

interface Pending {
  readonly action: TableAction;
  /** How many shots the seat had fired when this was asked for. */
  readonly fired: number;
  readonly settle: (error: WireError | undefined) => void;
}

const RETRY = 1000;
const TURN_TAKEN = { code: 'turn-taken', message: 'That turn was played elsewhere.' };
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
  readonly #socket: KeptSocket;
  readonly #pending = new Map<string, Pending>();
  readonly #onChange: () => void;

  constructor(url: string, token: string | undefined, WebSocket: unknown, onChange: () => void, blockage?: Blockage) {
    this.#onChange = onChange;
    this.#socket = new KeptSocket(url, WebSocket, (message) => this.#receive(message as ServerMessage));
    this.#socket.onopen = () => {
      blockage?.socketOpened();
      this.#socket.send(JSON.stringify({ token }));
    };
    this.#socket.onerror = () => void blockage?.socketFailed();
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
      this.#pending.set(key, { action, settle, fired: this.#ownShots().length });
      this.#transmit(key);
    });
  }

  close(code?: number): void {
    this.connection = 'closed';
    this.#socket.close(code);
    for (const { action, settle } of this.#pending.values()) {
      // The seat moves on as soon as a rematch is agreed, which is before the request for it is answered.
      const granted = action.type === 'rematch' && this.view?.next;
      settle(granted ? undefined : DISCONNECTED);
    }
    this.#pending.clear();
  }

  /** A fleet placed early is held back until there is someone to play. */
  #transmit(key: string): void {
    const pending = this.#pending.get(key);
    if (!pending || this.connection !== 'open') return;
    const { action, fired } = pending;
    // A shot names no turn. If the seat has fired since, here or on another device, it would fall in a later one.
    const since = this.#ownShots().slice(fired);
    if (action.type === 'fire' && since.length > 0) {
      const landed = since.slice(0, action.cells.length).every(({ cell }) => action.cells.includes(cell));
      return this.#answer(key, landed ? undefined : TURN_TAKEN);
    }
    if (action.type === 'place' && this.view?.phase === 'waiting') return;
    this.#socket.send(JSON.stringify({ key, ...action }));
  }

  #ownShots(): Shot[] {
    return shotsBy(this.view?.you ?? 0, this.view?.shots ?? []);
  }

  #receive(message: ServerMessage): void {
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

  #retry(key: string): void {
    this.#transmit(key);
    if (!this.#pending.has(key)) this.#onChange();
  }

  #transmitAll(): void {
    for (const key of this.#pending.keys()) this.#transmit(key);
  }

  #answer(key: string | undefined, error: WireError | undefined): void {
    if (key === undefined) this.error = error;
    else if (error?.code === 'unavailable') setTimeout(() => this.#retry(key), RETRY);
    else {
      this.#pending.get(key)?.settle(error);
      this.#pending.delete(key);
    }
  }
}
