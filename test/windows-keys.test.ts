import { expect, test } from 'vitest';
import { home } from './support/product.js';
import { KEY, openTerminal } from './support/terminal.js';

// What Node's manual says of process.kill on Windows: SIGINT ends the process outright, and most signals throw.
const WINDOWS = `
const kill = process.kill;
Object.defineProperty(process, 'platform', { value: 'win32' });
process.kill = (pid, signal) => {
  if (signal === 'SIGTSTP') throw new Error('Unknown signal: SIGTSTP');
  return kill(pid, signal && 'SIGKILL');
};`;

test('with the signals of Windows, Ctrl-Z does nothing and Ctrl-C gives the screen back', async () => {
  const user = home();
  user.env.NODE_OPTIONS = `--require ${user.write('windows.cjs', WINDOWS)}`;
  const terminal = openTerminal(user, '--opponent random --place random');
  await terminal.see('Sail with this fleet?');
  terminal.press('\x1a');
  await terminal.type('', 'Your shot [');
  expect(terminal.isFullScreen()).toBe(true);
  terminal.press(KEY.interrupt);
  expect(await terminal.exited).toBe(130);
  expect(terminal.isFullScreen()).toBe(false);
});
