import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { actionSchema, helloSchema, keySchema } from '../../protocol/requests.js';
import { CLOSED_FOR_GOOD, POLICY, type ServerMessage, STOPPED_WAITING, TRY_AGAIN } from '../../protocol/wire.js';
import type { Charge } from '../caps.js';
import { check, Failure, unlessRefused } from '../failure.js';
import { LIMITS } from '../limits.js';
import type { Connection } from '../sockets.js';
import type { Games, SeatFinder } from './games.js';
import type { Watcher } from './live-game.js';
import type { LiveGames } from './live-games.js';
import type { Table } from './table.js';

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
  /** A token or a secret can stop being valid, so this is asked again at every action and push. */
  #seatIn: SeatFinder | undefined;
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
    if (this.#seatIn) this.#live.get(this.#id).recheckPlayers().catch(this.#live.report);
  }

  /** Finishes the work in hand, then gives up the seat. */
  async leave(closeCode?: number): Promise<void> {
    await this.#work;
    if (!this.#watcher) return;
    const game = this.#live.get(this.#id);
    await game.unwatch(this.#watcher);
    if (closeCode !== STOPPED_WAITING || !this.#seatIn) return;
    // A friend's invitation stays good while its host is elsewhere.
    const isGivenUp = (table: Table): boolean =>
      this.#seatIn?.(table) === 0 && table.opening.strangers && table.presence[0].nodes.size === 0;
    if (await unlessRefused(game.read(isGivenUp))) await unlessRefused(this.#games.withdraw(this.#id));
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
      if (!this.#seatIn) throw new Failure({ code: 'wrong-token' });
      await this.#games.act(this.#id, this.#seatIn, key, check(actionSchema, message), this.#caps.charge, () => {});
      this.#send({ type: 'done', key });
    } catch (error) {
      this.#refuse(error, key);
    } finally {
      this.#backlog--;
    }
  }

  #refuse(error: unknown, key?: string): void {
    this.#live.report(error);
    const { wire, statusCode } = error instanceof Failure ? error : new Failure({ code: 'unavailable' });
    this.#send({ type: 'error', key, error: wire });
    const isShutOut = this.#seatIn && statusCode === 401;
    if (!this.#greeted || isShutOut) this.#socket.close(statusCode < 429 ? CLOSED_FOR_GOOD : TRY_AGAIN);
  }

  async #greet(token: string | undefined): Promise<void> {
    this.#seatIn = token === undefined ? undefined : await this.#games.seatFinder(token);
    const seat = await this.#live.get(this.#id).read((table) => this.#seatIn?.(table) ?? null);
    this.#watcher = { seat, send: (message) => this.#send(message), mayStay: (table) => this.#mayStay(table) };
    await this.#live.get(this.#id).watch(this.#watcher);
    this.#greeted = true;
  }

  #mayStay(table: Table): boolean {
    try {
      this.#seatIn?.(table);
      return true;
    } catch (error) {
      this.#refuse(error);
      return false;
    }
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
