import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';

/**
 * A command for the shell, or a program's file within `source`. A `source` is a bot's own file or folder.
 * Each process runs in a fresh copy of it, so that what one writes there reaches no other.
 */
export type BotProgram =
  { readonly command: string; readonly source?: string } | { readonly file: string; readonly source: string };

export interface Launched {
  readonly child: ChildProcessWithoutNullStreams;
  /** The folder that it runs in, if it has a `source`. */
  readonly copy?: string;
  /** Ends the program and its children, and removes its copy. */
  readonly kill: () => void;
}

const WINDOWS = process.platform === 'win32';

// Beginners draw on their language's own generator without seeding it, and marks must not change from run to run.
const SEEDED_PYTHON =
  'import random, runpy, sys; random.seed(int(sys.argv.pop())); runpy.run_path(sys.argv.pop(), run_name="__main__")';
const python = (file: string, seed: number): string[] => [
  WINDOWS ? 'python' : 'python3',
  '-c',
  SEEDED_PYTHON,
  file,
  `${seed}`,
];
// To Node, 0 is no seed.
const node = (file: string, seed: number): string[] => ['node', `--random-seed=${seed || 1}`, file];

const INTERPRETERS = new Map([
  ['.py', python],
  ['.js', node],
  ['.mjs', node],
  ['.cjs', node],
]);

export function hasInterpreter(file: string): boolean {
  return INTERPRETERS.has(extname(file).toLowerCase());
}

/** Starts a bot. The words of a `launcher` go before its own. */
export function launch(program: BotProgram, seed: number, launcher: readonly string[] = []): Launched {
  const copy = program.source === undefined ? undefined : mkdtempSync(join(tmpdir(), 'battleship-bot-'));
  let child: ChildProcessWithoutNullStreams | undefined;

  function kill(): void {
    const pid = child?.pid;
    child = undefined;
    try {
      if (pid !== undefined) process.kill(WINDOWS ? pid : -pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
    try {
      if (copy) rmSync(copy, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A bot can make its files hard to remove, and that must not stop a league.
    }
  }

  try {
    if (copy) copyInto(copy, program);
    const env = { PYTHONHASHSEED: '0', ...process.env, BATTLESHIP_COPY: copy };
    // In a process group of its own, so that its children end with it.
    const options = { cwd: copy, env, detached: !WINDOWS };
    const [first, ...rest] = [...launcher, ...wordsOf(program, seed)];
    const byShell = 'command' in program && launcher.length === 0;
    child = byShell ? spawn(program.command, { ...options, shell: true }) : spawn(first, rest, options);
    return { child, copy, kill };
  } catch (error) {
    kill();
    throw error;
  }
}

function wordsOf(program: BotProgram, seed: number): string[] {
  if ('command' in program) return ['sh', '-c', program.command];
  const file = `./${program.file}`;
  return INTERPRETERS.get(extname(file).toLowerCase())?.(file, seed) ?? [file];
}

function copyInto(copy: string, program: BotProgram): void {
  const source = program.source!;
  const target = statSync(source).isDirectory() ? copy : join(copy, basename(source));
  cpSync(realpathSync(source), target, { recursive: true, verbatimSymlinks: true });
  // Mail and zip files drop the right to run a file.
  if ('file' in program && !hasInterpreter(program.file)) chmodSync(join(copy, program.file), 0o700);
}
