import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PRESETS } from '../game/rules.js';
import { makeLink } from '../protocol/links.js';
import { actionSchema, createSchema, joinSchema, keySchema, queueSchema } from '../protocol/requests.js';
import { isSecret } from '../protocol/secret.js';
import { type Caps, type Charge, clientAt } from './caps.js';
import type { Club } from './club.js';
import { check, Failure } from './failure.js';
import { Fitter } from './fitter.js';
import type { Games } from './games.js';
import { LIMITS } from './limits.js';
import { Queue } from './queue.js';
import type { Rooms } from './rooms.js';
import { bearerOf, newId } from './secrets.js';

type ForGame = { Params: { id: string } };

export function addRoutes(
  app: FastifyInstance,
  rooms: Rooms,
  games: Games,
  club: Club,
  caps: Caps,
  publicUrl: string | undefined,
): void {
  const chargeFor = ({ ip }: FastifyRequest): Charge => caps.chargeFor(clientAt(ip));
  const queue = new Queue(rooms, games);
  const fitter = new Fitter();
  app.addHook('onClose', () => fitter.close());

  /** Any bearer but a player's secret is passed over. */
  async function playerOf(request: FastifyRequest): Promise<string | undefined> {
    const bearer = bearerOf(request);
    return isSecret(bearer) ? (await club.identify(bearer)).id : undefined;
  }

  app.get('/healthz', { config: { rateLimit: false } }, async () => {
    await rooms.store.ping();
    return { ok: true, publicUrl };
  });

  app.post('/api/games', async (request, reply) => {
    const asked = check(createSchema, request.body ?? {});
    const player = await playerOf(request);
    // Charged first, since a fleet that does not fit is the most work of all.
    chargeFor(request)(newId());
    const rules = typeof asked.rules === 'string' ? PRESETS[asked.rules] : await fitter.check(asked.rules);
    const challenge = { clock: asked.clock ?? LIMITS.strangersClock, strangers: true, listed: true };
    const terms = asked.listed ? challenge : { clock: asked.clock, strangers: false };
    const ticket = await games.create({ rules, ...terms }, { player });
    const address = publicUrl ?? `${request.protocol}://${request.host}/`;
    return reply.code(201).send({ ...ticket, link: makeLink(address, ticket.id) });
  });

  app.post('/api/queue', async (request) => {
    const { rules, key } = check(queueSchema, request.body ?? {});
    const player = await playerOf(request);
    // With the secret as its key, a named player's search is the same one on every device.
    return queue.enter(rules, chargeFor(request), { key: player ? bearerOf(request) : key, player });
  });

  app.post<ForGame>('/api/games/:id/join', async (request) => {
    const { key } = check(joinSchema, request.body ?? {});
    return { token: await games.join(request.params.id, { key, player: await playerOf(request) }) };
  });

  app.get<ForGame>('/api/games/:id', (request) => games.view(request.params.id, bearerOf(request)));

  app.post<ForGame>('/api/games/:id/actions', (request) => {
    const token = bearerOf(request);
    if (token === undefined) throw new Failure({ code: 'wrong-token' });
    const { key } = check(keySchema, request.body);
    const action = check(actionSchema, request.body);
    return games.act(request.params.id, token, key, action, chargeFor(request), (table, seat) =>
      table.view(seat, rooms.clock.now()),
    );
  });
}
