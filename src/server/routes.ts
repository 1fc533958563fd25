import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PRESETS } from '../game/rules.js';
import { makeLink } from '../protocol/links.js';
import { actionSchema, createSchema, joinSchema, keySchema, queueSchema } from '../protocol/requests.js';
import { type Caps, type Charge, clientAt } from './caps.js';
import { check, Failure } from './failure.js';
import { Fitter } from './fitter.js';
import type { Lobby } from './lobby.js';
import type { Rooms } from './rooms.js';
import { newId } from './secrets.js';

type ForGame = { Params: { id: string } };

export function addRoutes(
  app: FastifyInstance,
  rooms: Rooms,
  lobby: Lobby,
  caps: Caps,
  publicUrl: string | undefined,
): void {
  const chargeFor = ({ ip }: FastifyRequest): Charge => caps.chargeFor(clientAt(ip));
  const fitter = new Fitter();
  app.addHook('onClose', () => fitter.close());

  app.get('/healthz', { config: { rateLimit: false } }, async () => {
    await rooms.store.ping();
    return { ok: true, publicUrl };
  });

  app.post('/api/games', async (request, reply) => {
    const asked = check(createSchema, request.body ?? {});
    // Charged first, since a fleet that does not fit is the most work of all.
    chargeFor(request)(newId());
    const rules = typeof asked.rules === 'string' ? PRESETS[asked.rules] : await fitter.check(asked.rules);
    const ticket = await lobby.create(rules, asked.clock);
    const address = publicUrl ?? `${request.protocol}://${request.host}/`;
    return reply.code(201).send({ ...ticket, link: makeLink(address, ticket.id) });
  });

  app.post('/api/queue', (request) => {
    const { rules, key } = check(queueSchema, request.body ?? {});
    return lobby.queue(rules, chargeFor(request), key);
  });

  app.post<ForGame>('/api/games/:id/join', async (request) => ({
    token: await lobby.join(request.params.id, check(joinSchema, request.body ?? {}).key),
  }));

  app.get<ForGame>('/api/games/:id', (request) => lobby.view(request.params.id, tokenOf(request)));

  app.post<ForGame>('/api/games/:id/actions', (request) => {
    const token = tokenOf(request);
    if (token === undefined) throw new Failure({ code: 'wrong-token' });
    const { key } = check(keySchema, request.body);
    const action = check(actionSchema, request.body);
    return lobby.act(request.params.id, token, key, action, chargeFor(request), (table, seat) =>
      table.view(seat, rooms.clock.now()),
    );
  });
}

/** Other schemes are left to a proxy that may have its own password. */
function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
}
