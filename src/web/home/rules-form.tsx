import type { VNode } from 'preact';
import { PRESET_NAMES, rulesKey } from '../../game/rules.js';
import type { RulesForm } from '../../play/rules-form.js';
import { ruleSetFormat } from '../../storage/rule-sets.js';
import { rulesLine } from '../battle/rules-line.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { later } from '../later.js';
import { store } from '../store.js';

const CustomRules = later(async () => (await import('../rules/custom-rules.js')).CustomRules);
const RulesKeeping = later(async () => (await import('../rules/rules-keeping.js')).RulesKeeping);

interface Option {
  readonly name: string;
  readonly hint?: string;
  readonly choose: () => void;
}

/** The presets, the sets that the player has kept, and last the way to the switches. */
export function RulesFields({ form }: { form: RulesForm }): VNode {
  const options = new Map<string, Option>();
  for (const preset of PRESET_NAMES)
    options.set(preset, {
      name: t().presets[preset],
      hint: t().presetHints[preset],
      choose: () => form.choose(preset),
    });
  const sets = store.of(ruleSetFormat).entries();
  sets.sort(([, a], [, b]) => a.name.localeCompare(b.name));
  for (const [key, { name, rules }] of sets)
    options.set(`kept ${key}`, { name, hint: rulesLine(rules), choose: () => form.take(rules) });
  options.set('custom', { name: t().presets.custom, choose: () => form.choose('custom') });
  const kept = `kept ${rulesKey(form.rules)}`;
  const value = form.preset === 'custom' && !form.editing && options.has(kept) ? kept : form.preset;
  return (
    <>
      <Choice
        label={t().rules}
        value={value}
        options={[...options.keys()]}
        names={(key) => options.get(key)!.name}
        hints={(key) => options.get(key)!.hint}
        onChange={(key) => options.get(key)!.choose()}
      />
      {value === 'custom' && <CustomRules form={form} />}
      {form.preset === 'custom' && <RulesKeeping form={form} />}
    </>
  );
}
