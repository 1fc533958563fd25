import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A stretch of network before a server on loopback, which a test can break and mend. */
export async function relayTo(server) {
  const sockets = new Set();
  let state = 'up';
  const relay = createServer((client) => {
    if (state === 'cut') return client.destroy();
    const upstream = connect(Number(new URL(server).port), '127.0.0.1');
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on('error', () => {});
      socket.on('close', () => [client, upstream].forEach((end) => end.destroy()));
    }
    client.pipe(upstream);
    upstream.on('data', (data) => state === 'up' && client.write(data));
  });
  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    cut,
    /** Requests still reach the server, but its answers are lost. */
    loseAnswers() {
      state = 'one-way';
    },
    restore() {
      state = 'up';
    },
  };
}
