import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { actionSchema, helloSchema, keySchema } from '../protocol/requests.js';
import { CLOSED_FOR_GOOD, type ServerMessage } from '../protocol/wire.js';
import type { Charge } from './caps.js';
import { check, Failure } from './failure.js';
import { LIMITS } from './limits.js';
import type { Lobby } from './lobby.js';
import type { Watcher } from './room.js';
import type { Rooms } from './rooms.js';

const POLICY = 1008;
const TRY_AGAIN = 1013;
/** Messages that may wait their turn, whatever the rate limit. */
const MAX_BACKLOG = 1000;

/** One WebSocket: a hello with the token, then actions in and changes out. */
export class LiveSocket {
  readonly #socket: WebSocket;
  /** The connection under the socket. */
  readonly #stream: Writable;
  readonly #id: string;
  readonly #rooms: Rooms;
  readonly #lobby: Lobby;
  readonly #allowance: number;
  readonly #charge: Charge;
  #watcher: Watcher | undefined;
  #work: Promise<void> = Promise.resolve();
  #backlog = 0;
  #messages = 0;
  #answered = true;
  #greeted = false;

  constructor(
    socket: WebSocket,
    stream: Writable,
    id: string,
    rooms: Rooms,
    lobby: Lobby,
    allowance: number,
    charge: Charge,
  ) {
    this.#socket = socket;
    this.#stream = stream;
    this.#id = id;
    this.#rooms = rooms;
    this.#lobby = lobby;
    this.#allowance = allowance;
    this.#charge = charge;
    const timer = setTimeout(() => socket.close(POLICY, 'no hello'), LIMITS.hello);
    socket.once('message', () => clearTimeout(timer)).once('close', () => clearTimeout(timer));
    socket.on('message', (data: Buffer) => this.#receive(data));
    socket.on('pong', () => {
      this.#answered = true;
    });
  }

  /** Called every ten seconds. Drops a peer that did not answer the last ping. */
  beat(): void {
    if (!this.#answered) return this.#socket.terminate();
    this.#answered = false;
    this.#messages = 0;
    this.#socket.ping();
    if (this.#watcher) this.#send({ type: 'beat' });
  }

  /** Finishes the work in hand, then gives up the seat. */
  async leave(): Promise<void> {
    await this.#work;
    if (this.#watcher) await this.#rooms.get(this.#id).unwatch(this.#watcher);
  }

  #receive(data: Buffer): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#messages++;
    if (this.#messages > this.#allowance || this.#backlog >= MAX_BACKLOG)
      return this.#socket.close(POLICY, 'too many messages');
    this.#backlog++;
    this.#work = this.#work.then(() => this.#handle(data));
  }

  async #handle(data: Buffer): Promise<void> {
    let key: string | undefined;
    try {
      const message = parse(data);
      if (!this.#watcher) {
        const { token } = check(helloSchema, message);
        return await this.#greet(token ?? undefined);
      }
      key = check(keySchema, message).key;
      if (this.#watcher.seat === null) throw new Failure({ code: 'wrong-token' });
      await this.#lobby.act(this.#id, this.#watcher.seat, key, check(actionSchema, message), this.#charge, () => {});
      this.#send({ type: 'done', key });
    } catch (error) {
      this.#rooms.report(error);
      const failure = error instanceof Failure ? error : new Failure({ code: 'unavailable' });
      this.#send({ type: 'error', key, error: failure.wire });
      if (!this.#greeted) this.#socket.close(failure.statusCode < 429 ? CLOSED_FOR_GOOD : TRY_AGAIN);
    } finally {
      this.#backlog--;
    }
  }

  async #greet(token: string | undefined): Promise<void> {
    const seat = await this.#lobby.seatOf(this.#id, token);
    this.#watcher = { seat, send: (message) => this.#send(message) };
    await this.#rooms.get(this.#id).watch(this.#watcher);
    this.#greeted = true;
  }

  /** A reader that falls behind is dropped. It gets the whole view when it comes back. */
  #send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > LIMITS.unreadBytes) return this.#socket.terminate();
    // A move's change and its answer leave in one write.
    this.#stream.cork();
    this.#socket.send(JSON.stringify(message));
    process.nextTick(() => this.#stream.uncork());
  }
}

function parse(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new Failure({ code: 'malformed' });
  }
}
