import { batch, computed, signal } from '@preact/signals-core';
import { parseRules } from '../game/parse.js';
import type { RulesRefusal } from '../game/check-rules.js';
import {
  fleetOfSizes,
  type PresetName,
  presetOf,
  PRESETS,
  type Rules,
  sameRules,
  type Switches,
} from '../game/rules.js';

export type RulesField = 'width' | 'height' | 'fleet';

interface Custom {
  /** Kept even while refused, since a valid change may take two steps. */
  readonly rules: Rules;
  readonly texts: Partial<Record<RulesField, string>>;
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
  readonly #parsed = computed(() => parseRules(this.rules));

  constructor(chosen: { value: Rules }) {
    this.#chosen = chosen;
  }

  /** What the form shows, playable or not. */
  get rules(): Rules {
    return this.#custom?.rules ?? this.#chosen.value;
  }

  get preset(): PresetName | 'custom' {
    return this.#custom ? 'custom' : (presetOf(this.rules) ?? 'custom');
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
    if (preset === 'custom') return this.#change({});
    this.#typed.value = undefined;
    this.#chosen.value = PRESETS[preset];
  }

  type(field: RulesField, text: string): void {
    const value = field === 'fleet' ? fleetOfSizes(readSizes(text)) : Number(text.normalize('NFKC')) || 0;
    this.#change({ [field]: value }, { [field]: text });
  }

  switch(switches: Partial<Switches>): void {
    this.#change(switches);
  }

  get #custom(): Custom | undefined {
    const typed = this.#typed.value;
    return typed && sameRules(typed.over, this.#chosen.value) ? typed : undefined;
  }

  #change(part: Partial<Rules>, typed: Custom['texts'] = {}): void {
    const rules = { ...this.rules, ...part };
    const texts = { ...this.#custom?.texts, ...typed };
    batch(() => {
      if (parseRules(rules).ok) this.#chosen.value = rules;
      this.#typed.value = { rules, texts, over: this.#chosen.value };
    });
  }
}
