import type { Rules } from '../../game/rules.js';
import { wordRules } from '../../words/game.js';
import { t } from '../language.js';

export function rulesLine(rules: Rules): string {
  return wordRules(t(), rules).join(' · ');
}
