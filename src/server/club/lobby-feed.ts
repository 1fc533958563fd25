import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { LobbyMessage } from '../../protocol/club.js';
import { POLICY } from '../../protocol/wire.js';
import { LIMITS } from '../limits.js';
import type { Connection } from '../sockets.js';
import type { Club } from './club.js';

const BEAT_MESSAGE = JSON.stringify({ type: 'beat' } satisfies LobbyMessage);

/**
 * Keeps sockets up to date with the lobby. It asks the database rather than wait to be told, because the lobby also
 * changes when nothing is stored: a challenge lapses, or a node dies. One question serves all of a node's watchers.
 */
export class LobbyFeed {
  readonly #club: Club;
  readonly #report: (error: unknown) => void;
  /** Each with the lobby that it was last sent. */
  readonly #watchers = new Map<WebSocket, string>();
  /** The last message, for a newcomer. It is empty unless the lobby is being followed. */
  #latest = '';
  #following = false;

  constructor(club: Club, report: (error: unknown) => void) {
    this.#club = club;
    this.#report = report;
  }

  watch(socket: WebSocket): Connection {
    socket.once('message', () => socket.close(POLICY, 'the lobby takes no messages'));
    this.#watchers.set(socket, this.#latest);
    if (this.#latest) socket.send(this.#latest);
    if (!this.#following) void this.#follow();
    return {
      beat: () => socket.send(BEAT_MESSAGE),
      leave: () => Promise.resolve(void this.#watchers.delete(socket)),
    };
  }

  async #follow(): Promise<void> {
    this.#following = true;
    while (this.#watchers.size > 0) {
      await this.#push().catch(this.#report);
      await sleep(LIMITS.lobbyDelay, undefined, { ref: false });
    }
    this.#latest = '';
    this.#following = false;
  }

  async #push(): Promise<void> {
    const message = JSON.stringify({ type: 'lobby', lobby: await this.#club.lobby() } satisfies LobbyMessage);
    this.#latest = message;
    for (const [socket, known] of this.#watchers) {
      // A slow reader is sent the newest lobby once it has caught up.
      if (known === message || socket.bufferedAmount > 0) continue;
      this.#watchers.set(socket, message);
      socket.send(message);
    }
  }
}
