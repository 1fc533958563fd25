import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { Grid } from '../../src/game/grid.js';

export const MAIN = resolve('dist/cli/main.cjs');
export const EVERY_CELL = `${Grid.of({ width: 10, height: 10 }).cells.join('\n')}\n`;

/** A user's folder that lasts for one test, with the built command to run in it. */
export function home(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  const env = { PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, TERM: 'xterm-256color', CI: 'true' };
  const path = (name) => join(folder, name);
  return {
    folder,
    env,
    path,
    write: (name, content) => (writeFileSync(path(name), content), path(name)),
    read: (name) => readFileSync(resolve(folder, name), 'utf8'),
    json: (name) => JSON.parse(readFileSync(resolve(folder, name), 'utf8')),
    run: (args, input = '') =>
      spawnSync(process.execPath, [MAIN, ...(typeof args === 'string' ? args.split(' ').filter(Boolean) : args)], {
        cwd: folder,
        env,
        input,
        encoding: 'utf8',
        maxBuffer: 1 << 28,
        timeout: 55_000,
      }),
  };
}
