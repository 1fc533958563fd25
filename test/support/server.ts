import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { afterFile } from './after-file.js';
import { home, MAIN } from './product.js';

/** A real `battleship serve` on loopback, for the length of one test unless `atEnd` says otherwise. */
export async function serve(flags = [], user = home(), atEnd = onTestFinished) {
  const child = spawn(process.execPath, [MAIN, 'serve', '--port', '0', ...flags], { env: user.env, cwd: user.folder });
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const stop = (signal = 'SIGKILL') => (child.kill(signal), exited);
  atEnd(() => stop());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function nextAddress() {
    const { value } = await lines.next();
    if (value !== undefined) return /http:\S+/.exec(value)[0];
    await exited;
    throw new Error(`The server stopped: ${log}`);
  }
  const url = await nextAddress();
  return {
    url,
    child,
    metricsUrl: nextAddress,
    stop,
    log: () => log,
    again: () => serve([...flags, '--port', new URL(url).port], user),
  };
}

let shared;

/** The address of one server for a whole file, for tests that neither stop it nor meet strangers on it. */
export async function site() {
  shared ??= serve(['--no-rate-limit'], home(afterFile), afterFile);
  afterFile(() => (shared = undefined));
  return (await shared).url;
}
