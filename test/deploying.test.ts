import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { EVERY_CELL, home, MAIN } from './support/product.js';
import { findProgram, testNeeding } from './support/programs.js';
import { serve } from './support/server.js';

const NGINX = findProgram(['nginx'], ['/usr/sbin']);
const nginxTest = testNeeding(
  NGINX && findProgram(['openssl']),
  'Put nginx and openssl on the PATH (Debian: apt-get install nginx-light openssl).',
);

async function freePorts(count) {
  const holders = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(holders.map((holder) => once(holder, 'listening')));
  const ports = holders.map((holder) => holder.address().port);
  await Promise.all(holders.map((holder) => once(holder.close(), 'close')));
  return ports;
}

/** The server with the unit's own flags. */
function serveAsUnit(user, publicUrl) {
  const [, flags] = /^ExecStart=.* serve (.*)/m.exec(readFileSync('examples/deploy/battleship.service', 'utf8'));
  const local = flags
    .replace('8080', '0')
    .replace('https://battleship.example.org/', publicUrl)
    .replace('/var/lib/battleship', user.folder);
  return serve(local.split(' '), user);
}

/** Runs the site with other ports and paths, and nothing else changed. Returns its certificate and its log. */
function startNginx(user, { http, https, upstream }) {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem';
  const request = `req -x509 ${key} -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -out fullchain.pem`;
  execFileSync('openssl', request.split(' '), { cwd: user.folder, stdio: 'pipe' });
  const site = readFileSync('examples/deploy/nginx.conf', 'utf8')
    .replace('127.0.0.1:8080', upstream)
    .replace('listen 80', `listen 127.0.0.1:${http}`)
    .replace('listen 443', `listen 127.0.0.1:${https}`)
    // Not every machine has IPv6.
    .replaceAll('[::]:', `unix:${user.folder}/`)
    .replaceAll('/etc/letsencrypt/live/battleship.example.org', user.folder);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid nginx.pid; error_log stderr; events {} http { ${folders.join(' ')} ${site} }`;
  const flags = ['-p', user.folder, '-e', 'stderr', '-c', user.write('nginx.conf', main)];
  const nginx = spawn(NGINX, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  nginx.stderr.on('data', (text) => (log += text));
  onTestFinished(() => void nginx.kill('SIGKILL'));
  return { certificate: user.path('fullchain.pem'), log: () => log };
}

/** A player who trusts the certificate and fires at every cell in turn. Returns what they have read so far. */
function player(certificate, args) {
  const env = { ...home().env, NODE_EXTRA_CA_CERTS: certificate };
  const child = spawn(process.execPath, [MAIN, 'online', ...args], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  child.stdin.end(EVERY_CELL);
  return () => output;
}

nginxTest('two people play a game through the manual’s nginx site, over TLS', async () => {
  const user = home();
  const [http, https] = await freePorts(2);
  const publicUrl = `https://127.0.0.1:${https}/`;
  const server = await serveAsUnit(user, publicUrl);
  const { certificate, log } = startNginx(user, { http, https, upstream: new URL(server.url).host });
  const redirect = async () => (await fetch(`http://127.0.0.1:${http}/a`, { redirect: 'manual' })).headers;
  await expect.poll(async () => (await redirect()).get('location')).toBe('https://127.0.0.1/a');

  const host = player(certificate, ['--server', publicUrl, '--size', '5x5', '--fleet', '2']);
  await expect.poll(host).toContain(`${publicUrl}#/g/`);
  const guest = player(certificate, [/https:\S+/.exec(host())[0]]);
  for (const output of [host, guest]) await expect.poll(output).toMatch(/You win|Your opponent wins/);
  expect([host(), guest()].filter((output) => output.includes('You win'))).toHaveLength(1);

  await server.stop();
  const [answer] = await once(get(`${publicUrl}api/games/some-id`, { ca: readFileSync(certificate) }), 'response');
  await once(answer.resume(), 'end');
  expect([answer.statusCode, answer.headers['strict-transport-security']]).toEqual([502, 'max-age=31536000']);
  expect(log()).toBe('');
});
