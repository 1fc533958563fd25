import * as z from 'zod/mini';
import { parseRules } from '../game/parse.js';
import { cellSchema, faultyField, fleetSchema, ignorable, reportShape, shotShape } from '../game/schemas.js';
import type { MachineContestant } from './machine-contestant.js';

const PROTOCOL = 1;
const MAX_OPPONENT_LENGTH = 1000;

const messageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('start'),
    rules: z.unknown(),
    seed: z.optional(z.union([z.number(), z.string()])),
    protocol: z.optional(z.literal(PROTOCOL)),
    opponent: ignorable(z.union([z.string().check(z.minLength(1), z.maxLength(MAX_OPPONENT_LENGTH)), z.number()])),
  }),
  z.object({ type: z.literal('place') }),
  z.object({ type: z.literal('shoot'), count: z._default(z.int().check(z.positive()), 1) }),
  z.object({ type: z.literal('result'), ...shotShape, report: z.optional(z.object(reportShape)) }),
  z.object({ type: z.literal('end'), fleet: ignorable(fleetSchema), shots: ignorable(z.array(cellSchema)) }),
]);

/** Takes one line from a referee, and gives the answer if it calls for one. */
export async function answerReferee(
  bot: MachineContestant,
  line: string,
  newSeed: () => string,
): Promise<object | void> {
  const parsed = messageSchema.safeParse(JSON.parse(line));
  if (!parsed.success) throw new Error(`the field "${faultyField(parsed.error) || 'type'}" is missing or not valid`);
  const message = parsed.data;
  switch (message.type) {
    case 'start': {
      const rules = parseRules(message.rules);
      if (!rules.ok)
        throw new Error(`"rules" is not a playable rules object (${Object.values(rules.refusal).join(' ').trim()})`);
      return bot.start(rules.value, message.seed ?? newSeed(), message.opponent?.toString());
    }
    case 'place':
      return { ships: await bot.place() };
    case 'shoot':
      return { cells: await bot.shoot(message.count) };
    case 'result':
      return bot.result(message);
    case 'end':
      return bot.end(message);
  }
}
