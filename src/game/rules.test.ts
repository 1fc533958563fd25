import { expect, test } from 'vitest';
import { parseRules } from './parse.js';
import { PRESETS, sameRules, SWITCH_NAMES, SWITCHES } from './rules.js';

test.each(SWITCH_NAMES)('%s is read, checked and compared', (name) => {
  for (const value of SWITCHES[name]) {
    const rules = { ...PRESETS.standard, [name]: value };
    expect(parseRules(rules).value).toEqual(rules);
    expect(sameRules(rules, PRESETS.standard)).toBe(value === PRESETS.standard[name]);
  }
  expect(parseRules({ ...PRESETS.standard, [name]: 'other' }).refusal).toEqual({ code: 'bad-rules', field: name });
});

test.each(['touching', 'turns', 'reveal'])('rules without %s are refused', (field) => {
  expect(parseRules({ ...PRESETS.standard, [field]: undefined }).refusal).toEqual({ code: 'bad-rules', field });
});
