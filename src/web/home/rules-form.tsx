import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RulesRefusal } from '../../game/check-rules.js';
import { parseRules } from '../../game/parse-rules.js';
import {
  fleetOfSizes,
  PRESET_NAMES,
  presetOf,
  PRESETS,
  type Rules,
  sameRules,
  SWITCH_NAMES,
  SWITCHES,
} from '../../game/rules.js';
import { wordRefusal, wordSwitch } from '../../words/game.js';
import { Choice } from '../controls/choice.js';
import { readSizes } from '../controls/read-sizes.js';
import { t } from '../language.js';
import { changeSettings, settings } from '../storage/settings.js';

interface TypedRules {
  /** What the form shows. It is kept even while refused, since a valid change may take two steps. */
  readonly rules: Rules;
  readonly custom: boolean;
  readonly refusal: RulesRefusal | undefined;
  readonly change: (rules: Rules, custom: boolean) => void;
}

/** Rules that can be played become the setting at once. What was typed gives way when the setting changes elsewhere. */
export function useTypedRules(): TypedRules {
  const chosen = settings.value.rules;
  const [typed, setTyped] = useState<{ rules: Rules; over: Rules }>();
  const live = typed && sameRules(typed.over, chosen) ? typed : undefined;
  const rules = live?.rules ?? chosen;
  const parsed = useMemo(() => parseRules(rules), [rules]);

  function change(next: Rules, custom: boolean): void {
    const playable = parseRules(next).ok;
    if (playable) changeSettings({ rules: next });
    setTyped(custom ? { rules: next, over: playable ? next : chosen } : undefined);
  }
  return { rules, custom: !!live || !presetOf(rules), refusal: parsed.ok ? undefined : parsed.refusal, change };
}

export function RulesForm(typed: TypedRules): VNode {
  const { rules, custom, change } = typed;
  return (
    <>
      <Choice
        label={t().rules}
        value={(!custom && presetOf(rules)) || 'custom'}
        options={[...PRESET_NAMES, 'custom'] as const}
        names={t().presets}
        hints={(name) => (name === 'custom' ? undefined : t().presetHints[name])}
        onChange={(name) => (name === 'custom' ? change(rules, true) : change(PRESETS[name], false))}
      />
      {custom && <Switches {...typed} />}
    </>
  );
}

function Switches({ rules, refusal, change }: TypedRules): VNode {
  const changePart = (part: Partial<Rules>): void => change({ ...rules, ...part }, true);
  const side = (key: 'width' | 'height', label: string): VNode => (
    <Field
      label={label}
      numeric
      value={String(rules[key])}
      onCommit={(text) => changePart({ [key]: Number(text.normalize('NFKC')) || 0 })}
    />
  );
  return (
    <div class="switches">
      {side('width', t().columns)}
      {side('height', t().rows)}
      <Field
        label={t().fleetSizes}
        value={rules.fleet.map(({ size }) => size || '?').join(',')}
        onCommit={(text) => changePart({ fleet: fleetOfSizes(readSizes(text)) })}
      />
      {SWITCH_NAMES.map((name) => (
        <Choice
          label={t().switchNames[name]}
          value={rules[name]}
          options={SWITCHES[name]}
          names={(value) => wordSwitch(t(), name, value)}
          onChange={(value) => changePart({ [name]: value })}
        />
      ))}
      <p class="complaint wide" role="alert">
        {refusal && wordRefusal(t(), refusal)}
      </p>
    </div>
  );
}

/** What is being typed counts only once it is entered, or the field is left. */
function Field({
  label,
  value,
  numeric,
  onCommit,
}: {
  label: string;
  value: string;
  numeric?: boolean;
  onCommit: (text: string) => void;
}): VNode {
  const [typing, setTyping] = useState<string>();

  function commit(text: string): void {
    setTyping(undefined);
    onCommit(text);
  }

  return (
    <label class={numeric ? '' : 'wide'}>
      {label}
      <input
        inputMode={numeric ? 'numeric' : 'text'}
        value={typing ?? value}
        onInput={({ currentTarget }) => setTyping(currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      />
    </label>
  );
}
