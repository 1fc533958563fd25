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
    /1 +Player +A1 miss +8% +E5 +21% +0\.\d\d +slip[^]*Player: 7 hits in 37 shots.*Skill \d+[^]*Par is 50[^]*was\s+better\.\n.*the shot\n/,
  );
});

test('the dummy target of a shooting-only game is not judged', () => {
  const { run } = home();
  run('arena --level hunter --rules classic --games 1 --seed 1 --save saved');
  const { shots, players } = JSON.parse(run('review saved/game-1-entrant-1.json --json').stdout);
  expect([new Set(shots.map(({ by }) => by)), players[1].shots]).toEqual([new Set([0]), 0]);
  expect(players[0].costliest.map((place) => shots[place].fault.code)).toHaveLength(3);
  expect(run('review saved/game-1-entrant-1.json').stdout).not.toContain('target');
});

test('review says when the odds are estimates', () => {
  const { run } = home();
  run('--rules sea-battle --seed 1 --save g.json', 'A1\n');
  expect(run('review g.json').stdout).toMatch(/~\d+%[^]*Some\s+odds\s+are\s+estimates/);
});

test('the terminal game offers the review at the end', async () => {
  const terminal = openTerminal(home(), '--rules classic --opponent random --place random --seed 1');
  await terminal.see('Sail with this fleet?');
  await terminal.type('\rA1\rA2\rB1\rresign\ryes', 'review');
  await terminal.type(
    'review',
    /You: \d hits? in 3 shots.*Too few choices[^]*You fired 3[^]*Par is 44[^]*It\s+cost\s+about/,
  );
  await terminal.type('', 'Play again?');
});
