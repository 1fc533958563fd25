import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { actionSchema, helloSchema, keySchema } from '../../protocol/requests.js';
import { isSecret } from '../../protocol/secret.js';
import { CLOSED_FOR_GOOD, POLICY, type ServerMessage, STOPPED_WAITING, TRY_AGAIN } from '../../protocol/wire.js';
import type { Charge } from '../caps.js';
import { check, Failure } from '../failure.js';
import { LIMITS } from '../limits.js';
import type { Connection } from '../sockets.js';
import type { Games } from './games.js';
import type { Watcher } from './live-game.js';
import type { LiveGames } from './live-games.js';

/** Messages that may wait their turn, whatever the rate limit. */
const MAX_BACKLOG = 1000;

/** The parts of a node that all its sockets share. */
interface Parts {
  readonly live: LiveGames;
  readonly games: Games;
}

/** What the client's caps allow on this socket. */
interface SocketCaps {
  /** From one beat to the next. */
  readonly messages: number;
  readonly charge: Charge;
}

/** One WebSocket: a hello with the token, then actions in and changes out. */
export class GameSocket implements Connection {
  readonly #socket: WebSocket;
  /** The connection under the socket. */
  readonly #stream: Writable;
  readonly #id: string;
  readonly #live: LiveGames;
  readonly #games: Games;
  readonly #caps: SocketCaps;
  #watcher: Watcher | undefined;
  /** Unlike a seat's token it can stop being valid, so it is checked again at actions and beats. */
  #secret: string | undefined;
  #trustedUntil = 0;
  #work: Promise<void> = Promise.resolve();
  #backlog = 0;
  #messages = 0;
  #greeted = false;

  constructor(socket: WebSocket, stream: Writable, id: string, { live, games }: Parts, caps: SocketCaps) {
    this.#socket = socket;
    this.#stream = stream;
    this.#id = id;
    this.#live = live;
    this.#games = games;
    this.#caps = caps;
    const timer = setTimeout(() => socket.close(POLICY, 'no hello'), LIMITS.hello);
    socket.once('message', () => clearTimeout(timer)).once('close', () => clearTimeout(timer));
    socket.on('message', (data: Buffer) => this.#receive(data));
  }

  beat(): void {
    this.#messages = 0;
    if (this.#watcher) this.#send({ type: 'beat' });
    this.#checkSecret().catch((error: unknown) => this.#refuse(error));
  }

  /** Finishes the work in hand, then gives up the seat. */
  async leave(closeCode?: number): Promise<void> {
    await this.#work;
    if (!this.#watcher) return;
    await this.#live.get(this.#id).unwatch(this.#watcher);
    if (closeCode === STOPPED_WAITING && this.#watcher.seat === 0) await this.#live.store.listings.lapse(this.#id);
  }

  #receive(data: Buffer): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#messages++;
    if (this.#messages > this.#caps.messages || this.#backlog >= MAX_BACKLOG)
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
      if (this.#secret) await this.#checkSecret();
      await this.#games.act(
        this.#id,
        this.#watcher.seat,
        key,
        check(actionSchema, message),
        this.#caps.charge,
        () => {},
      );
      this.#send({ type: 'done', key });
    } catch (error) {
      this.#refuse(error, key);
    } finally {
      this.#backlog--;
    }
  }

  /** Asking the database at every move would halve the rate at which programs can play. */
  async #checkSecret(): Promise<void> {
    if (!this.#secret || performance.now() < this.#trustedUntil) return;
    await this.#live.store.players.identify(this.#secret);
    this.#trustedUntil = performance.now() + LIMITS.secretTrusted;
  }

  #refuse(error: unknown, key?: string): void {
    this.#live.report(error);
    const { wire, statusCode } = error instanceof Failure ? error : new Failure({ code: 'unavailable' });
    this.#send({ type: 'error', key, error: wire });
    if (!this.#greeted || wire.code === 'wrong-secret')
      this.#socket.close(statusCode < 429 ? CLOSED_FOR_GOOD : TRY_AGAIN);
  }

  async #greet(token: string | undefined): Promise<void> {
    const seat = await this.#games.seatOf(this.#id, token);
    if (isSecret(token)) this.#secret = token;
    this.#watcher = { seat, send: (message) => this.#send(message) };
    await this.#live.get(this.#id).watch(this.#watcher);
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
