import { presetOf, type Rules } from '../../game/rules.js';
import { wordRules } from '../../words/game.js';
import { t } from '../language.js';

/** The rules in full. */
export function rulesLine(rules: Rules): string {
  return wordRules(t(), rules).join(' · ');
}

/** Just enough to tell them from any others. */
export function rulesName(rules: Rules): string {
  const preset = presetOf(rules);
  return preset ? t().presets[preset] : rulesLine(rules);
}

/** For someone who did not choose them: their name, if they have one, and then in full. */
export function rulesIntroduced(rules: Rules): string {
  return `${t().presets[presetOf(rules) ?? 'custom']} · ${rulesLine(rules)}`;
}
