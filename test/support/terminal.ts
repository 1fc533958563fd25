import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { MAIN } from './product.js';

export const KEY = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r', interrupt: '\x03' };

/** Runs the command on a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal({ folder, env }, args, { cols = 80, rows = 24 } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = pty.spawn(process.execPath, [MAIN, ...args.split(' ').filter(Boolean)], {
    cols,
    rows,
    cwd: folder,
    env,
  });
  child.onData((data) => emulator.write(data));
  let running = true;
  const exited = new Promise((done) =>
    child.onExit(({ exitCode }) => {
      running = false;
      emulator.write('', () => done(exitCode));
    }),
  );
  onTestFinished(() => (running ? child.kill('SIGKILL') : undefined));

  function screen() {
    const buffer = emulator.buffer.active;
    return Array.from({ length: rows }, (_, row) => buffer.getLine(buffer.baseY + row).translateToString(true)).join(
      '\n',
    );
  }
  const see = (text) => expect.poll(screen).toMatch(text);
  return {
    screen,
    see,
    exited,
    device: child.ptsName,
    press: (...keys) => child.write(keys.join('')),
    /** Types a line, and waits for what should follow. */
    type: (line, then) => (child.write(`${line}\r`), then && see(then)),
    resize: (columns) => (emulator.resize(columns, rows), child.resize(columns, rows)),
    kill: (signal) => child.kill(signal),
    isFullScreen: () => emulator.buffer.active.type === 'alternate',
  };
}
