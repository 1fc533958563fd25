import { IncomingMessage, type ServerOptions } from 'node:http';
import { LIMITS } from './limits.js';

/**
 * Once anything listens for upgrades, Node hands it every request that offers one, and does not read the body.
 * Java's HttpClient and `curl --http2` offer h2c with each POST. So only a WebSocket's offer is let count.
 * Node 20 lacks the option for this, `shouldUpgradeCallback`.
 */
class Request extends IncomingMessage {
  // Only declared, since the base class assigns `upgrade` before any field of this one could exist.
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

export const HTTP_OPTIONS: ServerOptions = {
  IncomingMessage: Request,
  // Left at its 60 s, this would become the time allowed for the body.
  headersTimeout: LIMITS.request,
  // Node looks for stalled requests only this often: every 30 s, unless told.
  connectionsCheckingInterval: 500,
};
