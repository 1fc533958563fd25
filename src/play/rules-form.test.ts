import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { PRESETS } from '../game/rules.js';
import { RulesForm } from './rules-form.js';
import { drawingOf, shipDrawn } from './shape-drawing.js';

function formOf(preset) {
  const chosen = signal(PRESETS[preset]);
  return { chosen, form: new RulesForm(chosen) };
}

test('a salvo’s switches go with the salvo, and come back with it', () => {
  const { chosen, form } = formOf('salvo');
  form.switch({ answers: 'total' });
  form.refit(0, { guns: 3 });
  form.switch({ turns: 'alternate' });
  expect(JSON.stringify(chosen.value)).toBe(JSON.stringify(PRESETS.classic));
  form.switch({ turns: 'salvo' });
  expect([chosen.value.answers, chosen.value.fleet[0].guns]).toEqual(['total', 3]);
});

test('silent sinkings fix the volley, for as long as they last', () => {
  const { chosen, form } = formOf('salvo');
  form.switch({ reveal: 'never' });
  expect([form.refusal, chosen.value.volley]).toEqual([undefined, 5]);
  form.switch({ reveal: 'hit' });
  expect(chosen.value).toEqual(PRESETS.salvo);
});

test('a name is one ship’s, and a shape is its namesakes’ too', () => {
  const { chosen, form } = formOf('standard');
  form.refit(1, shipDrawn(['B2', 'B3', 'C3']));
  form.refit(2, { name: 'Hook ' });
  expect(chosen.value.fleet.slice(1, 3)).toEqual(
    ['Cruiser', 'Hook'].map((name) => ({ name, size: 3, shape: ['#.', '##'] })),
  );
});

test('a drawing in pieces is refused, and a line is a straight ship', () => {
  const { chosen, form } = formOf('shapes');
  form.refit(0, shipDrawn(['A1', 'C1']));
  expect([form.refusal, chosen.value]).toEqual([{ code: 'bad-rules', field: 'fleet.0.shape' }, PRESETS.shapes]);
  form.refit(0, shipDrawn(['C2', 'C3']));
  expect([chosen.value.fleet[0], form.textOf('fleet')]).toEqual([{ name: 'Carrier', size: 2 }, '2,4,4,3,2']);
  expect(drawingOf(PRESETS.shapes.fleet[1])).toEqual(['A1', 'B1', 'C1', 'B2']);
});

test('ships outlast the retyping of their sizes, and a new one takes no name that is in use', () => {
  const { chosen, form } = formOf('shapes');
  for (const text of ['', '6', '6,3,1']) form.type('fleet', text);
  expect(chosen.value.fleet).toEqual([PRESETS.shapes.fleet[0], PRESETS.shapes.fleet[3], { name: 'Ship 1', size: 1 }]);
});
