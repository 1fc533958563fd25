import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { home } from '../support/product.js';
import { serve } from '../support/server.js';
import { foundClub } from './sample-club.js';
import { fieldsOf, missing, offersOf, released } from './surface.js';
import { tour } from './tour.js';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

test.each(released('exports'))('%s has its released exports', (entry, names) => {
  const list = `console.log(Object.keys(await import('${entry}')).join(' '))`;
  expect(missing(names, node('--input-type=module', '-e', list).stdout.split(/\s/))).toEqual([]);
});

test('a program written against the released types compiles', () => {
  const compiled = node('node_modules/typescript/bin/tsc', '--project', 'test/released');
  expect(compiled).toMatchObject({ stdout: '', status: 0 });
});

test.each(released('commands'))('"%s" has its released arguments, flags and choices', (command, offers) => {
  const { stdout } = home().run(`${command} --help`);
  expect(stdout).toContain(`Usage: battleship ${command}`);
  expect(missing(offers, offersOf(stdout))).toEqual([]);
});

test.each(released('json'))('"%s" prints its released fields', (command, fields) => {
  const user = home();
  copyFileSync('test/samples/record-v1.json', user.path('record.json'));
  copyFileSync('test/samples/puzzle-v1.txt', user.path('puzzle.txt'));
  expect(missing(fields, fieldsOf(JSON.parse(user.run(command).stdout)))).toEqual([]);
});

test('every route gives its released status and fields', async () => {
  const answers = await tour((await serve()).url);
  for (const [name, fields] of released('routes')) expect(missing(fields, answers[name]), name).toEqual([]);
});

test('the club’s commands print their released fields', async () => {
  const user = home();
  const { url } = await serve([], user);
  await foundClub(url);
  for (const [command, fields] of released('clubJson'))
    expect(missing(fields, fieldsOf(JSON.parse(user.run(command.replace('URL', url)).stdout))), command).toEqual([]);
});

test('the server has its released metrics', async () => {
  const { metricsUrl } = await serve(['--metrics-port', '0']);
  const text = await (await fetch(await metricsUrl())).text();
  for (const [name, [type]] of released('metrics')) expect(text).toContain(`# TYPE ${name} ${type}`);
});
