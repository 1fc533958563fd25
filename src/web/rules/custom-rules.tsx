import type { VNode } from 'preact';
import { type AnySwitch, HOUSE_SWITCHES, LIMITS, SWITCHES } from '../../game/rules.js';
import { isSalvo } from '../../game/turns.js';
import { needsFixedVolley, type RulesField, type RulesForm } from '../../play/rules-form.js';
import { wordRefusal, wordSwitch, wordVolleySize } from '../../words/game.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { ShipFields } from './ship-fields.js';
import './rules.css';

const VALUES = { ...SWITCHES, ...HOUSE_SWITCHES };

/** The switches behind the presets. One that the others make pointless is not shown. */
export function CustomRules({ form }: { form: RulesForm }): VNode {
  const { rules, refusal } = form;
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
  const choice = (name: AnySwitch): VNode => (
    <Choice
      label={t().switchNames[name]}
      value={rules[name] ?? VALUES[name][0]}
      options={VALUES[name]}
      names={(value) => (value === 'salvo' ? t().house.salvo : wordSwitch(t(), name, value))}
      onChange={(value) => form.switch({ [name]: value })}
    />
  );
  return (
    <div class="switches custom-rules">
      {field('width', t().columns)}
      {field('height', t().rows)}
      {field('fleet', t().fleetSizes)}
      <ShipFields form={form} />
      <p class="complaint wide" role="status">
        {refusal && wordRefusal(t(), refusal)}
      </p>
      {choice('touching')}
      {choice('diagonal')}
      {choice('turns')}
      {isSalvo(rules) && <VolleyChoice form={form} />}
      {isSalvo(rules) && choice('answers')}
      {choice('reveal')}
      {choice('equalTurns')}
    </div>
  );
}

/** Zero stands for a volley that shrinks with the fleet. */
function VolleyChoice({ form }: { form: RulesForm }): VNode {
  const { rules } = form;
  const sizes = [...Array(LIMITS.maxVolley + 1).keys()];
  return (
    <Choice
      label={t().house.volley}
      value={rules.volley ?? 0}
      options={needsFixedVolley(rules) ? sizes.slice(1) : sizes}
      names={(size) => wordVolleySize(t(), { ...rules, volley: size || undefined })}
      onChange={(size) => form.switch({ volley: size || undefined })}
    />
  );
}
