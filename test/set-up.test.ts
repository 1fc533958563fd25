import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { home } from './support/product.js';
import { findProgram } from './support/programs.js';

const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const OURS = manifestOf('.');

// Stands in for the bundler, whose real work would take seconds. Like it, it can't load without its native part.
const VITE = `
const fs = require('fs');
require('../index.js');
fs.mkdirSync('dist/cli', { recursive: true });
fs.mkdirSync('dist/library', { recursive: true });
if (process.env.FAULT === 'error') process.exit(1);
if (process.env.FAULT === 'kill') process.kill(process.ppid, 'SIGKILL');
else fs.copyFileSync('src/main.cjs', 'dist/cli/main.cjs');`;

/** A fresh clone, with our launcher, scripts and the real npm around a tiny program. */
function checkout() {
  const user = home();
  const { name, version, type, engines, bin, files, scripts } = OURS;
  const devDependencies = { native: 'file:native', typescript: 'file:typescript', vite: 'file:vite' };
  const links = Object.keys(devDependencies).flatMap((tool) => [
    [`node_modules/${tool}`, { resolved: tool, link: true }],
    [tool, { dev: true }],
  ]);
  const content = {
    'package.json': JSON.stringify({ name, version, type, engines, bin, files, scripts, devDependencies }),
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: { '': { name, version, devDependencies }, ...Object.fromEntries(links) },
    }),
    'src/main.cjs': '#!/usr/bin/env node\nconsole.log("Ahoy", ...process.argv.slice(2));',
    'vite.node.config.ts': '',
    'vite.web.config.ts': '',
    'native/package.json': '{}',
    'native/index.js': '',
    'typescript/package.json': '{}',
    'typescript/bin/tsc': '',
    'vite/package.json': '{"main":"index.js"}',
    'vite/index.js': 'require("native");',
    'vite/bin/vite.js': VITE,
  };
  for (const [file, text] of Object.entries(content)) {
    mkdirSync(dirname(user.path(`repo/${file}`)), { recursive: true });
    user.write(`repo/${file}`, text);
  }
  for (const file of ['battleship', 'scripts/set-up.js', '.gitattributes']) cpSync(file, user.path(`repo/${file}`));
  const env = { ...user.env, npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  const shell = (line, more = {}) =>
    spawnSync(line, { shell: true, cwd: user.path('repo'), env: { ...env, ...more }, encoding: 'utf8' });
  const commit = () =>
    execFileSync('sh', ['-c', 'git init -q && git add . && git -c user.name=t -c user.email=t@t commit -qm all'], {
      cwd: user.path('repo'),
      env,
      stdio: 'pipe',
    });
  return { ...user, shell, commit, launch: (more) => shell('./battleship', more) };
}

const played = (stderr) => ({ status: 0, stdout: 'Ahoy\n', stderr: expect.stringMatching(stderr) });

test('every package in the lock file allows every Node that `engines` does', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const allows = ({ engines }) => semver.subset(OURS.engines.node, engines?.node ?? '*');
  expect(Object.keys(packages).filter((name) => !allows(packages[name]))).toEqual([]);
});

test('a Node that can’t build is refused before anything is installed', () => {
  const { launch, write, path } = checkout();
  const under = (version) => {
    const preload = write('node.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' });`);
    return launch({ NODE_OPTIONS: `--require ${preload}` });
  };
  for (const version of ['18.20.8', '20.18.3', '21.7.3', '22.12.0', '23.11.0']) {
    const stderr = expect.stringContaining(
      `20.19 or a later 20.x, or 22.13 or a later 22.x, or 24.0 or later. This is ${version}.`,
    );
    expect(under(version)).toMatchObject({ status: 1, stdout: '', stderr });
  }
  expect(existsSync(path('repo/node_modules'))).toBe(false);
  for (const version of ['20.19.0', '22.13.0', '24.0.0']) {
    expect(under(version)).toMatchObject(played('Building'));
    rmSync(path('repo/dist'), { recursive: true });
  }
});

test('what failed, was cut short or lacks a part is done again, and nothing else is', () => {
  const { launch, write, read, path } = checkout();
  const lock = read('repo/package-lock.json');
  write('repo/package-lock.json', '{');
  expect(launch()).toMatchObject({ status: 1, stderr: expect.stringContaining('The install failed') });
  write('repo/package-lock.json', lock);
  expect(launch({ FAULT: 'error' })).toMatchObject({ status: 1, stderr: expect.stringContaining('The build failed') });
  expect(launch({ FAULT: 'kill' }).status).not.toBe(0);
  expect(launch()).toMatchObject(played(/^Building...\n$/));
  expect(launch()).toMatchObject(played(/^$/));

  // As an install under Node 22.11 leaves it.
  rmSync(path('repo/node_modules/native'));
  write('repo/src/new.ts', '');
  expect(launch()).toMatchObject(played('Installing'));
  // As an interrupted install leaves it.
  rmSync(path('repo/node_modules/.package-lock.json'));
  expect(launch()).toMatchObject(played('Installing'));
});

test('npm’s scripts need no program but Node and npm', () => {
  const { shell, path } = checkout();
  mkdirSync(path('bin'));
  symlinkSync(process.execPath, path('bin/node'));
  symlinkSync(findProgram(['npm']), path('bin/npm'));
  const env = { PATH: path('bin'), npm_config_script_shell: '/bin/sh' };
  expect(shell('npm start --silent -- there', env)).toMatchObject({ status: 0, stdout: 'Ahoy there\n' });
  expect(shell('npm run prepare', env).status).toBe(0);
  expect(existsSync(path('repo/dist/library/.built'))).toBe(true);
});

test('a clone with autocrlf runs, and its samples keep their bytes', () => {
  const { shell, commit, path, write, read } = checkout();
  mkdirSync(path('repo/test/samples'), { recursive: true });
  write('repo/test/samples/mixed.txt', 'one\r\ntwo\n');
  commit();
  expect(shell('git clone -q -c core.autocrlf=true . ../clone && ../clone/battleship')).toMatchObject(played(''));
  expect(read('clone/test/samples/mixed.txt')).toBe('one\r\ntwo\n');
});

test('the manual’s command installs from a git URL', () => {
  const { shell, commit, path, write } = checkout();
  commit();
  write('package.json', '{}');
  const [command] = /^npm install .*git\+URL/m.exec(readFileSync('docs/library.md', 'utf8'));
  const installed = shell(`cd .. && ${command.replace('URL', `file://${path('repo')}`)}`);
  expect(installed.status, installed.stderr).toBe(0);
  expect(shell('../node_modules/.bin/battleship').stdout).toBe('Ahoy\n');
});
