import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Random } from '../src/game/random.js';
import {
  MOST_ENTRANTS,
  type Tournament,
  type TournamentFormat,
  type TournamentGame,
} from '../src/protocol/tournaments.js';
import { newId } from '../src/server/secrets.js';
import { runScript } from './club-seed.js';
import { quantile, report } from './measure.js';
import { FLEET } from './online-client.js';
import { ask, enrol, onEachDatabase, peakKilobytes, withServer } from './server.js';
import { playOut, timePairing } from './tournament-pairing.js';

const BASELINE_SECONDS = 5;
/** All the games of a round end within this time, which is far faster than people play. */
const ROUND_SECONDS = 2;

const BEAT = Buffer.from(JSON.stringify({ type: 'beat' }));

interface Listener {
  readonly socket: WebSocket;
  /** The last message, not counting the first or a beat. It is left unparsed, to spare the machine. */
  latest: Buffer;
}

interface Scenario {
  readonly format: TournamentFormat;
  /** Rounds that are written straight into the tables, and those that are then played. */
  readonly skipped: number;
  readonly played: number;
}

interface Entered {
  readonly id: string;
  readonly token: string;
  readonly secrets: ReadonlyMap<string, string>;
}

const SCENARIOS: Scenario[] = [
  { format: 'swiss', skipped: 0, played: 8 },
  { format: 'swiss', skipped: 26, played: 4 },
  { format: 'round-robin', skipped: 0, played: 4 },
  { format: 'round-robin', skipped: 251, played: 4 },
];

/** The largest tournaments on a real server on loopback, beside other games. */
export async function run(): Promise<void> {
  timePairing();
  await onEachDatabase(async (newDatabase) => {
    const rows = [];
    for (const [number, scenario] of SCENARIOS.entries()) {
      const database = await newDatabase(`tournament${number}`);
      const event = await withServer(database, (url) => enter(url, scenario));
      if (scenario.skipped > 0) await skipRounds(database, event, scenario);
      const figures = await withServer(database, (url, server) => measure(url, server, event, scenario));
      const { format, skipped, played } = scenario;
      rows.push([
        `${format}, rounds ${skipped + 1} to ${skipped + played}`,
        ...figures.map((figure) => figure.toFixed(0)),
      ]);
    }
    const headings = [
      'paired: median ms',
      'worst',
      'others’ moves: 99% ms',
      'worst',
      'without it: 99%',
      'worst',
      'peak MB',
      'without it',
    ];
    report([[`${MOST_ENTRANTS} players`, ...headings], ...rows]);
  });
}

async function enter(url: string, { format, skipped, played }: Scenario): Promise<Entered> {
  const terms = { name: 'Open', rules: 'classic', format, rounds: skipped + played };
  const { id, token } = await ask<Entered>(`${url}api/tournaments`, undefined, terms);
  const secrets = new Map<string, string>();
  while (secrets.size < MOST_ENTRANTS) {
    const player = await enrol(url, `Entrant ${secrets.size}`);
    await ask(`${url}api/tournaments/${id}/join`, player.secret, {});
    secrets.set(player.id, player.secret);
  }
  return { id, token, secrets };
}

/** Leaves it paused after them. */
async function skipRounds(database: string, { id, secrets }: Entered, { format, skipped }: Scenario): Promise<void> {
  const { rounds } = playOut(format, [...secrets.keys()], skipped, new Random(1)).progress;
  const statements = rounds.flatMap(({ games }, index) => {
    const rows = games.map(
      ({ players: [host, guest], winner }, place) =>
        `('${newId()}', '${id}', ${index + 1}, ${place}, '${host}', '${guest}', '${JSON.stringify({ winner })}')`,
    );
    return [
      `insert into tournament_rounds (tournament, number, body) values ('${id}', ${index + 1}, '{"byes":[]}')`,
      `insert into tournament_games (id, tournament, round, place, host, guest, result) values ${rows.join()}`,
    ];
  });
  await runScript(
    database,
    [...statements, `update tournaments set phase = 'playing', paused = 1, round = ${skipped}`].join(';'),
  );
}

async function measure(url: string, server: ChildProcess, event: Entered, scenario: Scenario): Promise<number[]> {
  const bystanders = fork(new URL('tournament-bystanders.ts', import.meta.url), [url]);
  const feeds = new Map<string, Listener>();
  async function delaysDuring(work: () => Promise<unknown>): Promise<number[]> {
    await work();
    bystanders.send('delays');
    const [delays] = (await once(bystanders, 'message')) as [number[]];
    return [quantile(delays, 0.99), quantile(delays, 1)];
  }
  try {
    await once(bystanders, 'message');
    await delaysDuring(() => sleep(1000));
    const baseline = await delaysDuring(() => sleep(BASELINE_SECONDS * 1000));
    const baselinePeak = peakKilobytes(server);
    let pairings: number[] = [];
    const delays = await delaysDuring(async () => {
      for (const player of event.secrets.keys())
        feeds.set(player, await connect(`${url}api/tournaments/${event.id}/live`));
      pairings = await playRounds(url, event, scenario, feeds);
    });
    if ([...feeds.values()].some(({ socket }) => socket.readyState !== WebSocket.OPEN))
      throw new Error('A player lost the tournament.');
    const peaks = [peakKilobytes(server) / 1024, baselinePeak / 1024];
    return [quantile(pairings, 0.5), quantile(pairings, 1), ...delays, ...baseline, ...peaks];
  } finally {
    bystanders.kill();
    feeds.forEach(({ socket }) => socket.terminate());
  }
}

/** Gives each round's time, from sending the request that calls for it to having read it back from the server. */
async function playRounds(
  url: string,
  { id, token, secrets }: Entered,
  { skipped, played }: Scenario,
  feeds: ReadonlyMap<string, Listener>,
): Promise<number[]> {
  const address = `${url}api/tournaments/${id}`;
  const act = (game: string, player: string, action: { type: string }): Promise<unknown> =>
    ask(`${url}api/games/${game}/actions`, secrets.get(player), { key: action.type, ...action });
  const resign = ({ id, players }: TournamentGame): Promise<unknown> =>
    act(id, new Random(id).pick(players), { type: 'resign' });
  const place = { type: 'place', ships: FLEET };

  const times = [];
  let callForRound = (): Promise<Tournament> =>
    ask(`${address}/actions`, token, { key: 'go', type: skipped ? 'resume' : 'start' });
  for (let round = skipped + 1; round <= skipped + played; round++) {
    const began = performance.now();
    const { games } = (await callForRound()).rounds[round - 1];
    times.push(performance.now() - began);
    if (games.length !== MOST_ENTRANTS / 2) throw new Error('Not everyone was paired.');

    // Each player goes to their game as soon as their own socket tells of it.
    const sit = async (game: string, player: string): Promise<WebSocket> => {
      const feed = feeds.get(player)!;
      while (!feed.latest.includes(game)) await once(feed.socket, 'message');
      return (await connect(`${url}api/games/${game}/live`, secrets.get(player))).socket;
    };
    const seats = await Promise.all(
      games.map(({ id, players }) => Promise.all(players.map((player) => sit(id, player)))),
    );
    await Promise.all(
      games.map(async (game, table) => {
        await sleep((table / games.length) * ROUND_SECONDS * 1000);
        for (const player of game.players) await act(game.id, player, place);
        if (table > 0) await resign(game);
        for (const socket of seats[table]) socket.terminate();
      }),
    );
    callForRound = () => resign(games[0]).then(() => ask(address));
  }
  return times;
}

/** Resolves at the first message. */
async function connect(address: string, token?: string): Promise<Listener> {
  const socket = new WebSocket(address.replace('http', 'ws'), { skipUTF8Validation: true });
  if (token) socket.once('open', () => socket.send(JSON.stringify({ token })));
  await once(socket, 'message');
  const listener: Listener = { socket, latest: Buffer.alloc(0) };
  socket.on('message', (data: Buffer) => {
    if (!data.equals(BEAT)) listener.latest = data;
  });
  return listener;
}
