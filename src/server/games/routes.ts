import type { FastifyInstance, FastifyRequest } from 'fastify';
import { makeLink } from '../../protocol/links.js';
import { actionSchema, createSchema, joinSchema, keySchema, queueSchema } from '../../protocol/requests.js';
import { isSecret } from '../../protocol/secret.js';
import { type Caps, type Charge, clientAt } from '../caps.js';
import { check, Failure } from '../failure.js';
import { addressOf } from '../http.js';
import { LIMITS } from '../limits.js';
import { bearerOf, newId } from '../secrets.js';
import type { Admit } from '../sockets.js';
import type { FleetCheck } from './fleet-check.js';
import { GameSocket } from './game-socket.js';
import type { Games, Taker } from './games.js';
import type { LiveGames } from './live-games.js';
import { Queue } from './queue.js';

type ForGame = { Params: { id: string } };

interface Parts {
  readonly live: LiveGames;
  readonly games: Games;
  readonly fleetCheck: FleetCheck;
  readonly caps: Caps;
  readonly admit: Admit;
}

export function addGameRoutes(
  app: FastifyInstance,
  { live, games, fleetCheck, caps, admit }: Parts,
  publicUrl: string | undefined,
): void {
  const chargeFor = ({ ip }: FastifyRequest): Charge => caps.chargeFor(clientAt(ip));
  const queue = new Queue(live, games);

  /** Any bearer but a player's secret is passed over. */
  async function takerOf(request: FastifyRequest, { key, bot }: Pick<Taker, 'key' | 'bot'>): Promise<Taker> {
    const bearer = bearerOf(request);
    if (!isSecret(bearer)) return { key, bot };
    const { member, generation } = await live.store.players.holderOf(bearer);
    return { key, bot: bot || member.bot, player: member.id, generation };
  }

  app.post('/api/games', async (request, reply) => {
    const asked = check(createSchema, request.body ?? {});
    const taker = await takerOf(request, asked);
    // Charged first, since a fleet that does not fit is the most work of all.
    const isFreeToRepeat = typeof asked.rules === 'string' && asked.key;
    chargeFor(request)(isFreeToRepeat ? `${taker.player} ${asked.key}` : newId());
    const rules = await fleetCheck.check(asked.rules);
    const challenge = { clock: asked.clock ?? LIMITS.strangersClock, strangers: true, listed: true };
    const terms = asked.listed ? challenge : { clock: asked.clock, strangers: false };
    const ticket = await games.host({ rules, ...terms }, taker);
    return reply.code(201).send({ ...ticket, link: makeLink(addressOf(request, publicUrl), ticket.id) });
  });

  app.post('/api/queue', async (request) => {
    const { rules, peopleOnly, ...asked } = check(queueSchema, request.body ?? {});
    const taker = await takerOf(request, asked);
    if (taker.bot && peopleOnly) throw new Failure({ code: 'malformed', field: 'peopleOnly' });
    // With the secret as its key, a named player's search is the same one on every device.
    const key = taker.player ? bearerOf(request) : asked.key;
    return queue.enter(rules, chargeFor(request), { ...taker, key, search: asked.key, peopleOnly });
  });

  app.post<ForGame>('/api/games/:id/join', async (request) => {
    const taker = await takerOf(request, check(joinSchema, request.body ?? {}));
    return { token: await games.join(request.params.id, taker) };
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
