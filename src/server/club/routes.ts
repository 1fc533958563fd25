import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { LobbyMessage, Member } from '../../protocol/club.js';
import { GAME_ID } from '../../protocol/links.js';
import {
  findSchema,
  nameSchema,
  redeemSchema,
  secretKeySchema,
  pageSchema,
  standingsSchema,
  viewerSchema,
} from '../../protocol/requests.js';
import { type Caps, clientAt } from '../caps.js';
import { check, Failure } from '../failure.js';
import { Feed } from '../feed.js';
import type { LiveGames } from '../games/live-games.js';
import { bearerOf } from '../secrets.js';
import type { Admit } from '../sockets.js';
import type { Club } from './club.js';
import { Names } from './names.js';

interface Parts {
  readonly live: LiveGames;
  readonly club: Club;
  readonly caps: Caps;
  readonly admit: Admit;
}

export function addClubRoutes(app: FastifyInstance, { live, club, caps, admit }: Parts): void {
  const { players } = live.store;
  const names = new Names(live);
  const feed = new Feed(
    { read: () => club.lobby(), word: (lobby): LobbyMessage => ({ type: 'lobby', lobby }) },
    live.report,
  );
  const caller = (request: FastifyRequest): Promise<Member> => players.identify(bearerOf(request));
  const skipped = ({ query }: FastifyRequest): number => Number(check(pageSchema, query).after ?? 0);

  app.post('/api/players', async (request, reply) => {
    const wanted = check(nameSchema, request.body ?? {});
    return reply.code(201).send(await names.enrol(wanted, (receipt) => caps.chargeName(clientAt(request.ip), receipt)));
  });

  app.get('/api/players', (request) => club.find(check(findSchema, request.query).find));

  app.get('/api/me', async (request) => club.me(await caller(request), skipped(request)));

  app.patch('/api/me', async (request) =>
    names.rename(await caller(request), check(nameSchema, request.body ?? {}).name),
  );

  app.post('/api/me/secret', async (request) => {
    const { key } = check(secretKeySchema, request.body ?? {});
    return { secret: await names.replaceSecret(bearerOf(request), key) };
  });

  app.post('/api/me/link', async (request) => ({ token: await names.makeLink(bearerOf(request)) }));

  app.post('/api/links', (request) => {
    const { token, key } = check(redeemSchema, request.body ?? {});
    return names.redeemLink(token, key);
  });

  app.delete('/api/me', async (request) => {
    await names.remove(await caller(request));
    return {};
  });

  app.get<{ Params: { id: string } }>('/api/players/:id', (request) => {
    // A player's id has the form of a game's.
    if (!GAME_ID.test(request.params.id)) throw new Failure({ code: 'unknown-player' });
    return club.playerPage(request.params.id, skipped(request), check(viewerSchema, request.query).viewer);
  });

  app.get('/api/lobby', (request) => club.lobby(skipped(request)));

  app.get('/api/lobby/live', { websocket: true }, (socket, { ip }) =>
    admit(socket, clientAt(ip), () => feed.watch(socket)),
  );

  app.get('/api/standings', (request) => {
    const { rules, after } = check(standingsSchema, request.query);
    return live.store.ratings.standings(rules, after);
  });
}
