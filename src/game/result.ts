/** A value, or the coded reason why there is none. Screens put the reason into words. */
export type Result<Value, Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function accept(): Result<void, never>;
export function accept<Value>(value: Value): Result<Value, never>;
export function accept(value?: unknown): Result<unknown, never> {
  return { ok: true, value };
}

export function refuse<const Refusal>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}

/** The value of a result that only a bug could have refused. */
export function insist<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.refusal)}`);
  return result.value;
}
