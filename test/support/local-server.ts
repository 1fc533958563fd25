import { resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { CLIENT_LIMITS, NO_CLIENT_LIMITS } from '../../src/server/limits.js';
import { startServer } from '../../src/server/server.js';
import { home } from './product.js';

export const UNCAPPED = { clientLimits: NO_CLIENT_LIMITS };
export const cappedAt = (caps) => ({ clientLimits: { ...CLIENT_LIMITS, ...caps } });

/** A server on loopback in the test's own process, where it starts at once and obeys the test's clock. */
export async function runServer(settings = {}) {
  let log = '';
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    database: settings.database ?? home().path('games.db'),
    clientLimits: CLIENT_LIMITS,
    trustProxy: false,
    grace: 60,
    site: resolve('dist/web'),
    log: new PassThrough().on('data', (text) => (log += text)),
    ...settings,
  });
  onTestFinished(server.close);
  return { url: `http://127.0.0.1:${server.port}/`, log: () => log, stop: server.close };
}

/** For the rest of the test these parts of the clock move only when told to. */
export function holdClock(...parts) {
  vi.useFakeTimers({ toFake: parts });
  onTestFinished(() => void vi.useRealTimers());
}
