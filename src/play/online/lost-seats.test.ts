import { expect, test } from 'vitest';
import { losingEachAnswer } from '../../../test/support/lossy.js';
import { PRESETS } from '../../game/rules.js';

const rules = PRESETS.classic;

/** Each device holds one seat, of the one game that any answer spoke of. */
async function expectOneGame(devices, answers) {
  const ids = new Set(answers.filter(({ body }) => body.token && body.id).map(({ body }) => body.id));
  expect(ids.size).toBe(1);
  const [id] = ids;
  for (const [you, on] of devices.entries()) {
    expect(await on(async ({ seats }) => seats.held)).toEqual([id]);
    expect(await on(({ api, seats }) => api.look(id, seats.tokenFor(id)))).toMatchObject({ you, phase: 'placing' });
  }
}

test('two who search meet in one game, whichever answer is lost', () =>
  losingEachAnswer('queue', async ({ device, answers }) => {
    const devices = [device(), device()];
    for (const on of devices) await on((client) => client.start({ against: 'stranger', rules }));
    await expectOneGame(devices, answers);
  }));

test('a challenge is posted once and taken once, whichever answer is lost', () =>
  losingEachAnswer('challenge', async ({ device, answers }) => {
    const [host, guest] = [device(), device()];
    const id = await host((client) => client.start({ against: 'challenger', rules }));
    expect((await guest(({ api }) => api.lobby())).challenges).toMatchObject([{ id }]);
    await guest(({ seats }) => seats.join(id));
    await expectOneGame([host, guest], answers);
  }));
