import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PRESET_NAMES, presetOf, PRESETS, type Rules } from '../../game/rules.js';
import { rulesLine } from '../battle/rules-line.js';
import { Choice } from '../controls/choice.js';
import { t } from '../language.js';
import { settings } from '../settings.js';

export const CLOCKS = [15, 30, 45, 60, 120];
/** As in a game with a random opponent. */
export const USUAL_CLOCK = 45;

interface Props {
  readonly rules: Rules;
  readonly onRules: (rules: Rules) => void;
  readonly onPost: (clock: number) => void;
}

/** Custom rules are made on the first screen, and offered here while they are chosen there. */
export function ChallengeForm({ rules, onRules, onPost }: Props): VNode {
  const [clock, setClock] = useState(USUAL_CLOCK);
  const own = settings.value.rules;
  return (
    <div class="card-body">
      <button class="primary large" onClick={() => onPost(clock)}>
        {t().club.post}
      </button>
      <Choice
        label={t().rules}
        value={presetOf(rules) ?? 'custom'}
        options={presetOf(own) ? PRESET_NAMES : [...PRESET_NAMES, 'custom' as const]}
        names={t().presets}
        hints={(name) => (name === 'custom' ? rulesLine(own) : t().presetHints[name])}
        onChange={(name) => onRules(name === 'custom' ? own : PRESETS[name])}
      />
      <Choice label={t().club.clock} value={clock} options={CLOCKS} names={t().perMove} onChange={setClock} />
    </div>
  );
}
