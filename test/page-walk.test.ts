// A seeded random walk on a phone. Everything begun can be reached from the first screen, as it was left, and no
// shot appears without a deliberate press. WALK_SEEDS (such as 1,2,3) and WALK_STEPS choose other walks.
import { onTestFailed } from 'vitest';
import { Random } from '../src/game/random.js';
import { browserTest, PHONE, visit } from './support/browser.js';
import { relayTo } from './support/relay.js';
import { serve } from './support/server.js';
import { holdClock } from './support/touch.js';
import { STEPS } from './support/walk/steps.js';
import { countRequests, Walker } from './support/walk/walker.js';

const SEEDS = (process.env.WALK_SEEDS ?? '1').split(',');
const LENGTH = Number(process.env.WALK_STEPS ?? 20);
const TIME_ALLOWED = 60_000 + LENGTH * 3000;

/** Steps are dealt from a shuffled deck, so that a short walk too takes nearly every kind. */
function* deal(random) {
  yield* ['start a game', 'invite'];
  for (;;) {
    const deck = Object.keys(STEPS);
    while (deck.length > 0) yield* deck.splice(random.below(deck.length), 1);
  }
}

async function walk(seed) {
  const taken = [];
  onTestFailed(() => console.error([`WALK_SEEDS=${seed} WALK_STEPS=${LENGTH}`, ...taken].join('\n  ')));
  const { url: server } = await serve();
  const relay = await relayTo(server);
  const page = await visit(relay.url, PHONE, async (page) => {
    await holdClock(page);
    await page.context().addInitScript(countRequests);
  });
  const random = new Random(seed);
  const note = (detail) => taken.push(`${taken.pop()} (${detail})`);
  const walker = new Walker({ page, server, relay, random, note });

  for (const name of deal(random)) {
    taken.push(name);
    if ((await STEPS[name](walker)) === false) taken.pop();
    else await walker.checkScreen();
    if (taken.length >= LENGTH) break;
  }
  if (walker.full) await STEPS['fill the storage, or free it'](walker);
  taken.push('reload, and check everything');
  await STEPS.reload(walker);
  await walker.checkEverything();
}

for (const seed of SEEDS)
  browserTest(`walk ${seed} loses nothing, and fires no stray shot`, () => walk(seed), TIME_ALLOWED);
