import type { VNode } from 'preact';
import { PRESET_NAMES, SWITCH_NAMES, SWITCHES } from '../../game/rules.js';
import type { RulesField, RulesForm } from '../../play/rules-form.js';
import { wordRefusal, wordSwitch } from '../../words/game.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';

export function RulesFields({ form }: { form: RulesForm }): VNode {
  return (
    <>
      <Choice
        label={t().rules}
        value={form.preset}
        options={[...PRESET_NAMES, 'custom'] as const}
        names={t().presets}
        hints={(name) => (name === 'custom' ? undefined : t().presetHints[name])}
        onChange={(name) => form.choose(name)}
      />
      {form.preset === 'custom' && <CustomFields form={form} />}
    </>
  );
}

function CustomFields({ form }: { form: RulesForm }): VNode {
  const field = (name: RulesField, label: string): VNode => (
    <label class={name === 'fleet' ? 'wide' : ''}>
      {label}
      <input
        inputMode={name === 'fleet' ? 'text' : 'numeric'}
        value={form.textOf(name)}
        onInput={({ currentTarget }) => form.type(name, currentTarget.value)}
      />
    </label>
  );
  return (
    <div class="switches">
      {field('width', t().columns)}
      {field('height', t().rows)}
      {field('fleet', t().fleetSizes)}
      {SWITCH_NAMES.map((name) => (
        <Choice
          label={t().switchNames[name]}
          value={form.rules[name]}
          options={SWITCHES[name]}
          names={(value) => wordSwitch(t(), name, value)}
          onChange={(value) => form.switch({ [name]: value })}
        />
      ))}
      <p class="complaint wide" role="status">
        {form.refusal && wordRefusal(t(), form.refusal)}
      </p>
    </div>
  );
}
