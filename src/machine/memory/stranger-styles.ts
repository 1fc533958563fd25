import type { Rules } from '../../game/rules.js';
import { HUDDLES, type Style, STYLES } from '../belief/styles.js';
import { PRIORS } from '../tuning.js';

/** The styles that `expert` supposes of anyone, under the names that a memory stores them by. */
export function strangerStyles(rules: Rules): { name: string; style: Style; prior: number }[] {
  return PRIORS.flatMap(([style, touching, noTouching]) => {
    const prior = rules.touching ? touching : noTouching;
    const name = Object.entries(STYLES).find(([, named]) => named === style)?.[0] ?? `huddle-${HUDDLES.indexOf(style)}`;
    return prior > 0 ? [{ name, style, prior }] : [];
  });
}
