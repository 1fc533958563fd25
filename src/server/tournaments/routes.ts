import type { FastifyInstance, FastifyRequest } from 'fastify';
import { makeTournamentLink } from '../../protocol/links.js';
import { readName } from '../../protocol/names.js';
import { keySchema, tournamentActionSchema, tournamentSchema } from '../../protocol/requests.js';
import { isSecret } from '../../protocol/secret.js';
import { LONGEST_TITLE, type Tournament, updateOf } from '../../protocol/tournaments.js';
import { type Caps, clientAt } from '../caps.js';
import { check, fail } from '../failure.js';
import { Feed } from '../feed.js';
import type { FleetCheck } from '../games/fleet-check.js';
import type { LiveGames } from '../games/live-games.js';
import { addressOf } from '../http.js';
import { LIMITS } from '../limits.js';
import { bearerOf, newId } from '../secrets.js';
import type { Admit } from '../sockets.js';
import { resultsAsCsv } from './csv.js';
import type { Tournaments } from './tournaments.js';

/** Told of a round at once, 256 players hold other games up as they take their seats: see bench/tournament.ts. */
const FEED_PAUSE = 50;

type ForTournament = { Params: { id: string } };

interface Parts {
  readonly live: LiveGames;
  readonly tournaments: Tournaments;
  readonly fleetCheck: FleetCheck;
  readonly caps: Caps;
  readonly admit: Admit;
}

export function addTournamentRoutes(
  app: FastifyInstance,
  { live, tournaments, fleetCheck, caps, admit }: Parts,
  publicUrl: string | undefined,
): void {
  const feeds = new Map<string, Feed<Tournament>>();
  const caller = async (request: FastifyRequest): Promise<string> =>
    (await live.store.players.identify(bearerOf(request))).id;

  function feedOf(id: string): Feed<Tournament> {
    const source = {
      read: () => tournaments.view(id),
      word: updateOf,
      pause: FEED_PAUSE,
      done: () => feeds.delete(id),
    };
    const feed = feeds.get(id) ?? new Feed(source, live.report);
    feeds.set(id, feed);
    return feed;
  }

  app.post('/api/tournaments', async (request, reply) => {
    const { key, format, ...asked } = check(tournamentSchema, request.body ?? {});
    const name = readName(asked.name, LONGEST_TITLE) ?? fail('bad-title');
    const client = clientAt(request.ip);
    caps.chargeTournament(client, key ?? newId());
    // Checking a fleet is work each time, so it costs what it does for a game.
    if (typeof asked.rules !== 'string') caps.chargeFor(client)(newId());
    const rules = await fleetCheck.check(asked.rules);
    const clock = asked.clock ?? LIMITS.strangersClock;
    const roundsWanted = format === 'swiss' ? asked.rounds : null;
    const ticket = await tournaments.create({ name, format, rules, clock, roundsWanted }, key, client);
    return reply.code(201).send({ ...ticket, link: makeTournamentLink(addressOf(request, publicUrl), ticket.id) });
  });

  // Counted apart, so that those who poll for their next game can't use up the requests of those who must move in time.
  const polling = { config: { rateLimit: { max: LIMITS.pollsPerRequest * caps.limits.requestsPerMinute } } };
  app.get<ForTournament>('/api/tournaments/:id', polling, (request) => {
    const bearer = bearerOf(request);
    return tournaments.view(request.params.id, isSecret(bearer) ? undefined : bearer);
  });

  app.post<ForTournament>('/api/tournaments/:id/join', async (request) =>
    tournaments.join(request.params.id, await caller(request)),
  );

  app.post<ForTournament>('/api/tournaments/:id/withdraw', async (request) =>
    tournaments.withdraw(request.params.id, await caller(request)),
  );

  app.post<ForTournament>('/api/tournaments/:id/actions', (request) => {
    const token = bearerOf(request) ?? fail('not-organiser');
    const { key } = check(keySchema, request.body);
    return tournaments.act(request.params.id, token, key, check(tournamentActionSchema, request.body));
  });

  app.get<ForTournament>('/api/tournaments/:id/results.csv', async (request, reply) => {
    const csv = resultsAsCsv(await tournaments.view(request.params.id));
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="results.csv"')
      .send(csv);
  });

  app.get<ForTournament>('/api/tournaments/:id/live', { websocket: true }, (socket, { ip, params }) =>
    admit(socket, clientAt(ip), () => feedOf(params.id).watch(socket)),
  );
}
