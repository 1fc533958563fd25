// Other games on a tournament's server, in a process of their own, so that the entrants' work is not timed as the
// server's. Each message is answered with the delays of the moves made since the one before.
import { setTimeout as sleep } from 'node:timers/promises';
import { openPlayerPair, SHOTS } from './online-client.js';

const GAMES = 200;

const pairs = [];
while (pairs.length < GAMES) pairs.push(await openPlayerPair(process.argv[2]));
const delays: number[] = [];
process.on('message', () => process.send!(delays.splice(0))).on('disconnect', () => process.exit());
process.send!([]);

const start = performance.now();
await Promise.all(
  pairs.map(async (pair, game) => {
    for (let move = 0; move < SHOTS.length * 2; move++) {
      // A move a second, timed from when it was due, so that a backlog can't hide.
      const due = start + (move + game / GAMES) * 1000;
      await sleep(due - performance.now());
      await pair.move();
      delays.push(performance.now() - due);
    }
  }),
);
throw new Error('The other games ran out of moves before the tournament was over.');
