import { batch, computed, signal } from '@preact/signals-core';
import type { RulesRefusal } from '../game/check-rules.js';
import { parseRules } from '../game/parse.js';
import {
  fleetOfSizes,
  LIMITS,
  type PresetName,
  presetOf,
  PRESETS,
  type Rules,
  sameRules,
  type ShipKind,
  tidyRules,
} from '../game/rules.js';
import { isSalvo, sinkingSilences } from '../game/turns.js';

export type RulesField = 'width' | 'height' | 'fleet';

interface Custom {
  /** Kept even while refused, since a valid change may take two steps, and with the switches that are out of use. */
  readonly rules: Rules;
  readonly texts: Partial<Record<RulesField, string>>;
  /** The fleet before its sizes were typed, so that a ship outlasts the retyping of its size. */
  readonly ships: readonly ShipKind[];
  /** The rules that were chosen meanwhile. */
  readonly over: Rules;
}

/** Typed ship sizes, with 0 for what is not a number. A phone's number pad has no space, so `4332` is four ships. */
export function readSizes(text: string): number[] {
  const words = text.normalize('NFKC').match(/[^\s,.;、-]+/g) ?? [];
  const sizes = words.flatMap((word) => (/^\d{3,}$/.test(word) ? [...word] : [word]));
  return sizes.map((size) => (/^\d+$/.test(size) ? Number(size) : 0));
}

/**
 * Chooses rules, by preset or part by part. Rules that can be played go to `chosen` at each keystroke, so that leaving
 * a field changes nothing. What was typed gives way when `chosen` changes elsewhere. A signal will do for `chosen`.
 */
export class RulesForm {
  readonly #chosen: { value: Rules };
  readonly #typed = signal<Custom | undefined>(undefined);
  readonly #rules = computed(() => (this.#custom ? sensible(this.#custom.rules) : this.#chosen.value));
  readonly #parsed = computed(() => parseRules(this.rules));

  constructor(chosen: { value: Rules }) {
    this.#chosen = chosen;
  }

  /** What the form shows, playable or not. */
  get rules(): Rules {
    return this.#rules.value;
  }

  /** Whether the player has opened the switches. */
  get editing(): boolean {
    return this.#custom !== undefined;
  }

  get preset(): PresetName | 'custom' {
    return this.editing ? 'custom' : (presetOf(this.rules) ?? 'custom');
  }

  get refusal(): RulesRefusal | undefined {
    const parsed = this.#parsed.value;
    return parsed.ok ? undefined : parsed.refusal;
  }

  textOf(field: RulesField): string {
    const { rules } = this;
    const plain = field === 'fleet' ? rules.fleet.map(({ size }) => size).join(',') : String(rules[field]);
    return this.#custom?.texts[field] ?? plain;
  }

  choose(preset: PresetName | 'custom'): void {
    if (preset === 'custom') this.switch({});
    else this.take(PRESETS[preset]);
  }

  /** Chooses whole rules, which must be playable. */
  take(rules: Rules): void {
    this.#typed.value = undefined;
    this.#chosen.value = rules;
  }

  type(field: RulesField, text: string): void {
    const { ships, texts } = this.#draft;
    const value = field === 'fleet' ? resized(ships, readSizes(text)) : Number(text.normalize('NFKC')) || 0;
    this.#change({ [field]: value }, { texts: { ...texts, [field]: text } });
  }

  switch(switches: Partial<Omit<Rules, RulesField>>): void {
    this.#change(switches);
  }

  /** A name is the one ship's. Any other change is also its namesakes', which must be alike. */
  refit(slot: number, change: Partial<ShipKind>): void {
    const { rules, texts } = this.#draft;
    const isMeant = ({ name }: ShipKind, index: number): boolean =>
      'name' in change ? index === slot : name === rules.fleet[slot].name;
    const fleet = rules.fleet.map((ship, index) => (isMeant(ship, index) ? { ...ship, ...change } : ship));
    this.#change({ fleet }, { ships: fleet, texts: { ...texts, fleet: undefined } });
  }

  get #custom(): Custom | undefined {
    const typed = this.#typed.value;
    return typed && sameRules(typed.over, this.#chosen.value) ? typed : undefined;
  }

  get #draft(): Custom {
    const rules = this.#chosen.value;
    return this.#custom ?? { rules, texts: {}, ships: rules.fleet, over: rules };
  }

  #change(part: Partial<Rules>, more: Partial<Custom> = {}): void {
    const draft = this.#draft;
    const rules = { ...draft.rules, ...part };
    const parsed = parseRules(sensible(rules));
    batch(() => {
      if (parsed.ok) this.#chosen.value = parsed.value;
      this.#typed.value = { ...draft, ...more, rules, over: this.#chosen.value };
    });
  }
}

/** A volley that shrank would tell of the sinkings that these rules keep silent. */
export function needsFixedVolley(rules: Rules): boolean {
  return isSalvo(rules) && rules.reveal === 'never';
}

/** Without the switches that the others make pointless, and with a volley where one is needed. */
function sensible(wanted: Rules): Rules {
  const usualVolley = needsFixedVolley(wanted) ? Math.min(wanted.fleet.length || 1, LIMITS.maxVolley) : undefined;
  const rules = isSalvo(wanted)
    ? { ...wanted, volley: wanted.volley ?? usualVolley }
    : { ...wanted, volley: undefined, answers: undefined };
  const fleet = rules.fleet.map((ship) => ({
    ...ship,
    name: ship.name.trim(),
    guns: sinkingSilences(rules) ? ship.guns : undefined,
  }));
  return tidyRules({ ...rules, fleet });
}

/** Ships of these sizes: the earlier ones as far as they go, and then the usual ones. */
function resized(earlier: readonly ShipKind[], sizes: readonly number[]): ShipKind[] {
  const spare = [...earlier];
  const kept = sizes.map((size) => {
    const index = spare.findIndex((ship) => ship.size === size);
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  });
  return fleetOfSizes(sizes).map((usual, slot) => {
    const namesake = kept.find((ship) => ship?.name === usual.name) ?? usual;
    return kept[slot] ?? (namesake.size === usual.size ? namesake : { ...usual, name: `Ship ${usual.size}` });
  });
}
