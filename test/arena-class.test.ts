import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { home, MAIN } from './support/product.js';
import { isRunning, ONE_SHIP, shellBot } from './support/shell-bots.js';

const CONFINED = 'arena --folder class --fleet 1 --reports marked';
const MARK = `${CONFINED} --no-launcher`;
const canConfine = spawnSync('examples/confine.sh', ['true']).status === 0;

function teacherOf(bots) {
  const teacher = home();
  mkdirSync(teacher.path('class'));
  for (const [name, script] of Object.entries(bots)) teacher.write(`class/${name}`, `#!/bin/sh\n${script}`);
  return teacher;
}

test('a teacher marks a folder, and each pupil has a report, a log and a lost game', () => {
  const sideways = shellBot({ place: `echo '${ONE_SHIP.replace('right', 'horizontal')}'` });
  const teacher = teacherOf({ 'Ada L': shellBot(), Иван: sideways, bo: 'echo oops >&2; exit 1' });
  teacher.write('class/README', 'Hand in by Friday');
  const { status, stdout, stderr } = teacher.run(`${MARK} --games 2 --csv`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Left out README[^]*Could not start.*: bo\n/)]);
  expect(stdout).toMatch(/\n1,"Ada L",4,4,0,.*\n2,"bo",4,0,4,.*could not start.*oops.*\n2,"Иван",4,0,4,.*horizontal/);
  expect(teacher.read('marked/marks.csv')).toBe(`\uFEFF${stdout}`);
  expect(teacher.read('marked/Иван/report.txt')).toMatch(/your bot: {"ships".*horizontal.*\n +\^ this is the bad line/);
  expect([teacher.read('marked/bo/log.txt'), teacher.read('marked/Иван/log.txt')]).toEqual(['oops\n'.repeat(3), '']);
  expect(teacher.run('review marked/Иван/lost-game.json').stdout).toContain('Иван forfeited: it gave "horizontal"');
});

test('Ctrl-C prints and keeps the results so far, and leaves no bot running', async () => {
  const stuck = shellBot({ start: '[ $game = 3 ] && { sleep 60 & echo $$ $! >&2; wait; }' });
  const teacher = teacherOf({ ada: shellBot(), stuck });
  const args = `${MARK} --json --move-time 60000`.split(' ');
  const arena = spawn(process.execPath, [MAIN, ...args], { cwd: teacher.folder, env: teacher.env });
  onTestFinished(() => void arena.kill());
  await expect.poll(() => teacher.read('marked/stuck/log.txt')).toMatch(/\d+ \d+\n/);
  arena.kill('SIGINT');
  const [[status], printed] = await Promise.all([once(arena, 'exit'), text(arena.stdout)]);
  expect([status, JSON.parse(printed)]).toMatchObject([
    130,
    { stopped: true, entrants: [{ played: 2 }, { played: 2 }] },
  ]);
  expect(teacher.read('marked/results.json')).toBe(printed);
  await expect.poll(() => teacher.read('marked/stuck/log.txt').trim().split(' ').filter(isRunning)).toEqual([]);
});

test.runIf(canConfine)('by default a pupil’s bot is kept from a file outside its folder', () => {
  const teacher = teacherOf({ ada: shellBot() });
  teacher.write('class/nosy', `#!/bin/sh\ncat ${teacher.write('answers', 'forty-two')} >&2\n${shellBot()}`);
  const { status } = teacher.run(CONFINED);
  expect([status, teacher.json('marked/results.json').entrants[1]]).toMatchObject([0, { won: 10, forfeits: [] }]);
  expect(teacher.read('marked/nosy/log.txt')).toContain('No such file');
});

test('a launcher that fails is an error, and no bot’s fault', () => {
  const { status, stdout, stderr } = teacherOf({ a: '', b: '' }).run(`${CONFINED} --launcher false`);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('The launcher does not work')]);
});

test('where bots can’t be confined none is run, and the teacher is told what to do', () => {
  const teacher = teacherOf({ a: '', b: '' });
  const options = { cwd: teacher.folder, env: { ...teacher.env, PATH: teacher.folder }, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...CONFINED.split(' ')], options);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/no bot was run[^]*--no-launcher/)]);
});
