import { expect } from 'vitest';
import { Random } from '../../src/game/random.js';
import { hasCode } from '../../src/play/online/server-api.js';
import { MemoryBackend } from '../../src/storage/memory-backend.js';
import { clientFor } from './client.js';
import { runServer, UNCAPPED } from './local-server.js';

/**
 * Runs a flow once for each answer that it gets, and loses that answer after the server has acted.
 * `device()` gives a function that does a step on one device; a step that fails is done again after a reload.
 */
export async function losingEachAnswer(seed, flow) {
  const random = new Random(seed);
  const newKey = () => Array.from({ length: 32 }, () => random.below(16).toString(16)).join('');
  for (let lost = 0; ; lost++) {
    const { url, stop } = await runServer(UNCAPPED);
    const answers = [];
    const lossyFetch = async (address, request) => {
      const response = await fetch(address, request);
      answers.push({ path: new URL(address).pathname, body: await response.clone().json() });
      if (answers.length - 1 === lost) throw new Error('The answer was lost.');
      return response;
    };
    const device = () => {
      const backend = new MemoryBackend();
      const reloaded = async (step) => {
        const client = clientFor(url, { backend, newKey, fetch: lossyFetch });
        await client.load();
        return step(client);
      };
      return (step) =>
        reloaded(step).catch((error) => (hasCode(error, 'unreachable') ? reloaded(step) : Promise.reject(error)));
    };
    await flow({ url, device, answers });
    await stop();
    if (lost >= answers.length) return expect(lost, 'answers lost').toBeGreaterThan(0);
  }
}
