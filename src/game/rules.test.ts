import { expect, test, vi } from 'vitest';
import { parseRules } from './parse-rules.js';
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

test('rules stored before a switch was added take its first value', async () => {
  vi.resetModules();
  vi.doMock('./rules.js', async (original) => ({
    ...(await original()),
    SWITCHES: { ...SWITCHES, mines: ['none', 'some'] },
    SWITCH_NAMES: [...SWITCH_NAMES, 'mines'],
  }));
  const { rulesSchema } = await import('./schemas.js');
  vi.doUnmock('./rules.js');
  expect(rulesSchema.parse(PRESETS.standard).mines).toBe('none');
  expect(rulesSchema.parse({ ...PRESETS.standard, mines: 'some' }).mines).toBe('some');
});
