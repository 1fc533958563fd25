import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { CLOSED_FOR_GOOD, POLICY } from '../protocol/wire.js';
import { Failure } from './failure.js';
import { LIMITS } from './limits.js';
import type { Connection } from './sockets.js';

const BEAT_MESSAGE = JSON.stringify({ type: 'beat' });
/** Then moves get their turn. */
const SOCKETS_AT_A_TIME = 16;
const AS_TEXT = { binary: false };

interface Edition<State> {
  readonly state: State;
  /** For those who have the edition before. Encoded once, so that all sockets share the bytes. */
  readonly change: Buffer;
  /** For the others, if there are any: late in a large round robin it is megabytes. */
  whole?: Buffer;
}

interface Source<State> {
  /** A `Failure` means that there is nothing to follow. The same object again is taken as no change. */
  read(): Promise<State>;
  /** The message that tells of it. It may leave out what the reader knows from `before`. */
  word(state: State, before?: State): unknown;
  /** Milliseconds between one batch of sockets and the next, where news makes them all come back with requests. */
  readonly pause?: number;
  /** The last watcher has gone. */
  done?(): void;
}

/**
 * Keeps sockets up to date with the lobby or a tournament. It asks the database rather than wait to be told, because
 * these change on other nodes, and when nothing is stored: a challenge lapses. One question serves all of a node's watchers.
 */
export class Feed<State> {
  readonly #source: Source<State>;
  readonly #report: (error: unknown) => void;
  /** Each with what it was last sent. */
  readonly #watchers = new Map<WebSocket, Edition<State> | undefined>();
  /** For a newcomer. There is none unless the source is being followed. */
  #latest: Edition<State> | undefined;
  #following = false;

  constructor(source: Source<State>, report: (error: unknown) => void) {
    this.#source = source;
    this.#report = report;
  }

  watch(socket: WebSocket): Connection {
    socket.once('message', () => socket.close(POLICY, 'this socket takes no messages'));
    this.#watchers.set(socket, this.#latest);
    if (this.#latest) socket.send(this.#whole(this.#latest), AS_TEXT);
    if (!this.#following) void this.#follow();
    return {
      beat: () => socket.send(BEAT_MESSAGE),
      leave: () => Promise.resolve(void this.#watchers.delete(socket)),
    };
  }

  async #follow(): Promise<void> {
    this.#following = true;
    while (this.#watchers.size > 0) {
      await this.#push().catch((error: unknown) => this.#fail(error));
      await sleep(LIMITS.feedDelay, undefined, { ref: false });
    }
    this.#latest = undefined;
    this.#following = false;
    this.#source.done?.();
  }

  async #push(): Promise<void> {
    const before = this.#latest;
    const latest = this.#editionOf(await this.#source.read());
    this.#latest = latest;
    let sent = 0;
    for (const [socket, known] of this.#watchers) {
      // A slow reader is sent the newest once it has caught up.
      if (known === latest || socket.bufferedAmount > 0) continue;
      this.#watchers.set(socket, latest);
      socket.send(known === before ? latest.change : this.#whole(latest), AS_TEXT);
      if (++sent % SOCKETS_AT_A_TIME === 0) await (this.#source.pause ? sleep(this.#source.pause) : nextTurn());
    }
  }

  #editionOf(state: State): Edition<State> {
    const before = this.#latest;
    if (before?.state === state) return before;
    const change = encode(this.#source.word(state, before?.state));
    return before?.change.equals(change) ? before : { state, change, whole: before ? undefined : change };
  }

  #whole(edition: Edition<State>): Buffer {
    return (edition.whole ??= encode(this.#source.word(edition.state)));
  }

  #fail(error: unknown): void {
    if (!(error instanceof Failure)) return this.#report(error);
    for (const socket of this.#watchers.keys()) socket.close(CLOSED_FOR_GOOD, error.wire.code);
  }
}

function encode(message: unknown): Buffer {
  return Buffer.from(JSON.stringify(message));
}
