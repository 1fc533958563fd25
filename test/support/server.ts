import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterAll, onTestFinished } from 'vitest';
import { home, MAIN } from './product.js';

/** A real `battleship serve` on loopback, for the length of one test unless `atEnd` says otherwise. */
export async function serve(flags = [], user = home(), atEnd = onTestFinished) {
  const child = spawn(process.execPath, [MAIN, 'serve', '--port', '0', ...flags], { env: user.env, cwd: user.folder });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const stop = (signal = 'SIGKILL') => (child.kill(signal), exited);
  atEnd(() => stop());
  const [line] = await Promise.race([
    once(createInterface({ input: child.stdout }), 'line'),
    exited.then(() => Promise.reject(new Error(`The server stopped: ${log}`))),
  ]);
  const url = /http:\S+/.exec(line)[0];
  return { url, stop, log: () => log, again: () => serve([...flags, '--port', new URL(url).port], user) };
}

let shared;
const lastThings = [];
afterAll(async () => {
  for (const work of lastThings.reverse()) await work();
});

/** The address of one server for a whole file, for tests that neither stop it nor meet strangers on it. */
export async function site() {
  const atEnd = (work) => lastThings.push(work);
  shared ??= serve(['--no-rate-limit'], home(atEnd), atEnd);
  return (await shared).url;
}
