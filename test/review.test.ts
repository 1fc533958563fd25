import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { home } from './support/product.js';
import { openTerminal } from './support/terminal.js';

const SAMPLE = resolve('test/samples/record-v1.json');

test('review judges every shot of a record, as JSON and in words', () => {
  const { run, json } = home();
  const { shots } = JSON.parse(run(['review', SAMPLE, '--json']).stdout);
  expect(shots.map(({ cell }) => cell)).toEqual(json(SAMPLE).shots.map(({ cell }) => cell));
  expect(shots[0]).toMatchObject({
    by: 0,
    cell: 'A1',
    chance: expect.closeTo(0.08),
    best: 'E5',
    bestChance: expect.closeTo(0.2136, 4),
    exact: true,
  });
  expect(run(['review', SAMPLE]).stdout).toMatch(
    /1 +Player +A1 miss +8% +E5 +21% +costly[^]*Player: 7 hits in 37 shots[^]*Luck[^]*had \d+%/,
  );
});

test('review says when the odds are estimates', () => {
  const { run } = home();
  run('--rules sea-battle --seed 1 --save g.json', 'A1\n');
  expect(run('review g.json').stdout).toMatch(/~\d+%[^]*Some odds are estimates/);
});

test('the terminal game offers the review at the end', async () => {
  const terminal = openTerminal(home(), '--rules classic --opponent random --place random');
  await terminal.see('Sail with this fleet?');
  await terminal.type('\rA1\rresign\ryes', 'review');
  await terminal.type('review', /You: \d hits? in 1 shot[^]*#1, A1 \(8%\): Few of the remaining layouts/);
  await terminal.type('', 'Play again?');
});
