import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { MAIN } from './product.js';

export const KEY = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r', interrupt: '\x03' };

/** The mouse's reports, at a character counted from zero. */
export const MOUSE = {
  move: (x, y) => `\x1b[<35;${x + 1};${y + 1}M`,
  click: (x, y, button = 0) => [...'Mm'].map((end) => `\x1b[<${button};${x + 1};${y + 1}${end}`).join(''),
};
// eslint-disable-next-line no-control-regex -- modes are set by escapes
const MODE = /\x1b\[\?(\d+)([hl])/g;

/** Runs the command on a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal({ folder, env }, args, { cols = 80, rows = 24 } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = pty.spawn(process.execPath, [MAIN, ...args.split(' ').filter(Boolean)], {
    cols,
    rows,
    cwd: folder,
    env,
  });
  let output = '';
  child.onData((data) => (emulator.write(data), (output += data)));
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
    resize: (columns, lines = rows) => (emulator.resize(columns, (rows = lines)), child.resize(columns, rows)),
    kill: (signal) => child.kill(signal),
    /** The private modes that are not as a shell leaves them: only wrapping (7) and the cursor (25) on. */
    changedModes: () =>
      [...new Map([...output.matchAll(MODE)].map(([, mode, state]) => [mode, state === 'h']))]
        .filter(([mode, on]) => on !== ['7', '25'].includes(mode))
        .map(([mode]) => Number(mode)),
    isFullScreen: () => emulator.buffer.active.type === 'alternate',
  };
}
