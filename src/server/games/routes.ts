import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PRESETS } from '../../game/rules.js';
import { makeLink } from '../../protocol/links.js';
import { actionSchema, createSchema, joinSchema, keySchema, queueSchema } from '../../protocol/requests.js';
import { isSecret } from '../../protocol/secret.js';
import { type Caps, type Charge, clientAt } from '../caps.js';
import { check, Failure } from '../failure.js';
import { LIMITS } from '../limits.js';
import { bearerOf, newId } from '../secrets.js';
import type { Admit } from '../sockets.js';
import { FleetCheck } from './fleet-check.js';
import { GameSocket } from './game-socket.js';
import type { Games } from './games.js';
import type { LiveGames } from './live-games.js';
import { Queue } from './queue.js';

type ForGame = { Params: { id: string } };

interface Parts {
  readonly live: LiveGames;
  readonly games: Games;
  readonly caps: Caps;
  readonly admit: Admit;
}

export function addGameRoutes(
  app: FastifyInstance,
  { live, games, caps, admit }: Parts,
  publicUrl: string | undefined,
): void {
  const chargeFor = ({ ip }: FastifyRequest): Charge => caps.chargeFor(clientAt(ip));
  const queue = new Queue(live, games);
  const fleetCheck = new FleetCheck();
  app.addHook('onClose', () => fleetCheck.close());

  /** Any bearer but a player's secret is passed over. */
  async function playerOf(request: FastifyRequest): Promise<string | undefined> {
    const bearer = bearerOf(request);
    return isSecret(bearer) ? (await live.store.players.identify(bearer)).id : undefined;
  }

  app.post('/api/games', async (request, reply) => {
    const asked = check(createSchema, request.body ?? {});
    const player = await playerOf(request);
    // Charged first, since a fleet that does not fit is the most work of all.
    chargeFor(request)(newId());
    const rules = typeof asked.rules === 'string' ? PRESETS[asked.rules] : await fleetCheck.check(asked.rules);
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
      table.view(seat, live.clock.now()),
    );
  });

  app.get<ForGame>('/api/games/:id/live', { websocket: true }, (socket, request) => {
    const socketCaps = { messages: caps.limits.messagesPerTenSeconds, charge: chargeFor(request) };
    const open = (): GameSocket =>
      new GameSocket(socket, request.raw.socket, request.params.id, { live, games }, socketCaps);
    admit(socket, clientAt(request.ip), open);
  });
}
