import type { FastifyInstance, FastifyRequest } from 'fastify';
import { checkRules } from '../game/check-rules.js';
import { PRESETS } from '../game/rules.js';
import { makeLink } from '../protocol/links.js';
import { actionSchema, createSchema, joinSchema, keySchema, queueSchema } from '../protocol/requests.js';
import { check, Failure } from './failure.js';
import { CLIENT_LIMITS, LIMITS } from './limits.js';
import type { Lobby } from './lobby.js';
import type { Rooms } from './rooms.js';

type ForGame = { Params: { id: string } };

const NEW_GAME = { config: { rateLimit: { max: CLIENT_LIMITS.newGamesPerMinute, timeWindow: 60_000 } } };

export function addRoutes(app: FastifyInstance, rooms: Rooms, lobby: Lobby, publicUrl: string | undefined): void {
  app.get('/healthz', { config: { rateLimit: false } }, async () => {
    await rooms.store.ping();
    return { ok: true, publicUrl };
  });

  app.post('/api/games', NEW_GAME, async (request, reply) => {
    const asked = check(createSchema, request.body ?? {});
    const wanted = typeof asked.rules === 'string' ? PRESETS[asked.rules] : asked.rules;
    const rules = checkRules(wanted, LIMITS.packingWork);
    if (!rules.ok) throw new Failure(rules.refusal);
    const ticket = await lobby.create(rules.value, asked.clock);
    const address = publicUrl ?? `${request.protocol}://${request.host}/`;
    return reply.code(201).send({ ...ticket, link: makeLink(address, ticket.id) });
  });

  app.post('/api/queue', NEW_GAME, (request) => {
    const { rules, key } = check(queueSchema, request.body ?? {});
    return lobby.queue(rules, key);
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
    return lobby.act(request.params.id, token, key, action, (table, seat) => table.view(seat, rooms.clock.now()));
  });
}

/** Other schemes are left to a proxy that may have its own password. */
function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
}
