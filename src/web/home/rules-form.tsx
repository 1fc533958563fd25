import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseRules } from '../../game/parse-rules.js';
import {
  fleetOfSizes,
  LIMITS,
  PRESET_NAMES,
  presetOf,
  PRESETS,
  type Rules,
  SWITCH_NAMES,
  SWITCHES,
} from '../../game/rules.js';
import { wordRefusal, wordSwitch } from '../../words/game.js';
import { rulesLine } from '../battle/rules-line.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';

interface Props {
  readonly rules: Rules;
  /** Called only with rules that can be played. */
  readonly onChange: (rules: Rules) => void;
  /** Why the rules as typed can't be played, or nothing. */
  readonly problem: string;
  readonly onProblem: (problem: string) => void;
}

export function RulesForm(props: Props): VNode {
  const { rules, onChange, onProblem } = props;
  const [custom, setCustom] = useState(false);
  const preset = custom ? 'custom' : (presetOf(rules) ?? 'custom');
  return (
    <>
      <Choice
        label={t().rules}
        value={preset}
        options={[...PRESET_NAMES, 'custom'] as const}
        names={t().presets}
        onChange={(name) => {
          setCustom(name === 'custom');
          if (name === 'custom') return;
          onProblem('');
          onChange(PRESETS[name]);
        }}
      />
      {preset === 'custom' ? <Switches {...props} /> : <p class="small">{rulesLine(rules)}</p>}
    </>
  );
}

/** Keeps what was typed even while it is refused, since a valid change may take two steps. */
function Switches({ rules, onChange, problem, onProblem }: Props): VNode {
  const [typed, setTyped] = useState(rules);
  const [sizes, setSizes] = useState(rules.fleet.map(({ size }) => size).join(','));

  function change(part: Partial<Rules>): void {
    const parsed = parseRules({ ...typed, ...part });
    setTyped({ ...typed, ...part });
    onProblem(parsed.ok ? '' : wordRefusal(t(), parsed.refusal));
    if (parsed.ok) onChange(parsed.value);
  }

  const side = (key: 'width' | 'height', label: string): VNode => (
    <label>
      {label}
      <input
        type="number"
        min={LIMITS.minSide}
        max={LIMITS.maxSide}
        defaultValue={typed[key]}
        onChange={({ currentTarget }) => change({ [key]: Number(currentTarget.value) })}
      />
    </label>
  );
  return (
    <div class="switches">
      {side('width', t().columns)}
      {side('height', t().rows)}
      <label class="wide">
        {t().fleetSizes}
        <input
          value={sizes}
          onInput={({ currentTarget }) => setSizes(currentTarget.value)}
          onChange={({ currentTarget }) =>
            change({
              fleet: fleetOfSizes(
                currentTarget.value
                  .normalize('NFKC')
                  .split(/[\s,、]+/)
                  .filter(Boolean)
                  .map(Number),
              ),
            })
          }
        />
      </label>
      {SWITCH_NAMES.map((name) => (
        <Choice
          label={t().switchNames[name]}
          value={typed[name]}
          options={SWITCHES[name]}
          names={(value) => wordSwitch(t(), name, value)}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      <p class="complaint wide" role="alert">
        {problem}
      </p>
    </div>
  );
}
