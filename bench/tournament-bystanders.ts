// Other games on a tournament's server, in a process of their own, so that the entrants' work is not timed as the
// server's. Each message is answered with the delays of the moves made since the one before.
import { moveSteadily, openPlayerPair, SHOTS } from './online-client.js';

const GAMES = 200;

const pairs = [];
while (pairs.length < GAMES) pairs.push(await openPlayerPair(process.argv[2]));
const delays: number[] = [];
process.on('message', () => process.send!(delays.splice(0))).on('disconnect', () => process.exit());
process.send!([]);

await moveSteadily(pairs, { start: performance.now(), moves: SHOTS.length * 2, pause: 1 }, delays);
throw new Error('The other games ran out of moves before the tournament was over.');
