import { presetOf, type Rules, type ShipKind } from '../../game/rules.js';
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

/** A kind of ship, with its length and, if there are several, their number: `Cruiser (3) ×2`. */
export function wordKind({ name, size, count }: ShipKind & { count: number }): string {
  const kind = `${t().ship(name)} (${size})`;
  return count > 1 ? `${kind} ×${count}` : kind;
}
