import { expect, test } from 'vitest';
import { expectedShots } from '../../../test/support/expected-shots.js';
import { rulesWith } from '../../../test/support/games.js';
import { admiral } from './admiral.js';
import { expert } from './expert.js';

test('the deep search sinks a fleet sooner than expert', () => {
  const rules = rulesWith([4, 2], { width: 5, height: 5, reveal: 'sunk' });
  const [searching, scoring] = [admiral, expert].map((level) =>
    expectedShots(rules, (targeting, random) => level.aim(targeting, 1, random)),
  );
  expect(searching).toBeLessThan(scoring - 0.05);
});
