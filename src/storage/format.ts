import * as z from 'zod/mini';
import { accept, refuse, type Result } from '../game/result.js';
import { checkVersion } from '../game/version.js';

export type Unreadable = 'damaged' | 'newer';

/** How values of one kind are stored. */
export interface Format<Value> {
  readonly kind: string;
  /** Reads any version up to today's. */
  parse(data: unknown, id: string): Result<Value, Unreadable>;
  stored(value: Value): unknown;
  /** Damaged data stays where it is, and can't be replaced. Otherwise it is set aside. */
  readonly irreplaceable?: boolean;
}

/** For a format whose data states its own version: what its parser's refusal means for storage. */
export function asStored<Value>(parsed: Result<Value, { readonly code: string }>): Result<Value, Unreadable> {
  return parsed.ok ? parsed : refuse(parsed.refusal.code === 'newer-version' ? 'newer' : 'damaged');
}

const envelopeSchema = z.object({ version: z.int().check(z.gte(1)), data: z.optional(z.unknown()) });

/** A format stored as `{ version, data }`. The first migration turns version 1's data into version 2's, and so on. */
export function versioned<Value>(
  kind: string,
  schema: z.ZodMiniType<Value>,
  migrations: readonly ((data: never) => unknown)[] = [],
): Format<Value> & { readonly schema: z.ZodMiniType<Value> } {
  const version = migrations.length + 1;
  return {
    kind,
    schema,
    stored: (data) => ({ version, data }),
    parse(stored) {
      try {
        const found = envelopeSchema.parse(stored);
        const known = checkVersion(found.version, version);
        if (!known.ok) return asStored(known);
        const due = migrations.slice(found.version - 1);
        return accept(schema.parse(due.reduce((data, migrate) => migrate(data as never), found.data)));
      } catch {
        return refuse('damaged');
      }
    },
  };
}
