import { accept, refuse, type Result } from '../game/result.js';
import { presetOf, type Rules, rulesKey, sameRules } from '../game/rules.js';
import { nameSchema } from '../game/schemas.js';
import { type RuleSet, ruleSetFormat } from '../storage/rule-sets.js';
import { changeSettingsIn, draftFormat, NEW_GAME, settingsIn } from '../storage/settings.js';
import type { Collection, Store } from '../storage/store.js';

export type KeepRefusal = 'bad-name' | 'name-taken' | 'not-stored';

/** The sets of rules that a player has named and kept. */
export class RuleSets {
  readonly #store: Store;
  readonly #sets: Collection<RuleSet>;
  readonly #now: () => number;

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#sets = store.of(ruleSetFormat);
    this.#now = now;
  }

  nameOf(rules: Rules): string | undefined {
    return this.#sets.get(rulesKey(rules))?.name;
  }

  /** Rules that are kept already are renamed. */
  async keep(typed: string, rules: Rules): Promise<Result<string, KeepRefusal>> {
    const name = typed.trim();
    if (!nameSchema.safeParse(name).success) return refuse('bad-name');
    if (this.#isTaken(name, rules)) return refuse('name-taken');
    const saved = await this.#sets.set(rulesKey(rules), { name, rules, named: this.#now() });
    return saved.ok ? accept(name) : refuse('not-stored');
  }

  remove(rules: Rules): void {
    void this.#sets.remove(rulesKey(rules));
  }

  /** Keeps rules that would otherwise be lost, with a number after the name if that is taken. */
  rescue(name: string, rules: Rules): void {
    if (presetOf(rules) || this.nameOf(rules)) return;
    let free = name;
    for (let number = 2; this.#isTaken(free, rules); number++) free = numbered(name, number);
    void this.keep(free, rules);
  }

  /** Chooses rules that came from elsewhere. The player's own are kept as `earlier`, and their layout is set aside. */
  adopt(rules: Rules, earlier: string): void {
    const own = settingsIn(this.#store).rules;
    if (sameRules(own, rules)) return;
    this.rescue(earlier, own);
    const drafts = this.#store.of(draftFormat);
    const layout = drafts.get(NEW_GAME);
    if (layout?.edited) {
      const aside = drafts.edit(`${NEW_GAME} ${this.#now()}`, () => layout);
      void this.#store.change([aside, drafts.edit(NEW_GAME, () => undefined)]);
    }
    void changeSettingsIn(this.#store, { rules });
  }

  #isTaken(name: string, rules: Rules): boolean {
    return this.#sets.entries().some(([, set]) => set.name === name && !sameRules(set.rules, rules));
  }
}

/** The name gives way to the number where both would be too long. */
function numbered(name: string, number: number): string {
  const whole = `${name} ${number}`;
  return nameSchema.safeParse(whole).success ? whole : numbered([...name].slice(0, -1).join(''), number);
}
