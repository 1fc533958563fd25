import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

// SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere.
const FATAL = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

// Node aborts when it can't reset a terminal that has hung up, but passes over one that is closed.
const terminals = [0, 1, 2].filter(isatty);
process.once('exit', () => terminals.filter((stream) => !isatty(stream)).forEach((stream) => closeSync(stream)));

/** Turns fatal signals into an exit, so that the terminal is restored and child processes are ended. */
export function exitOnSignals(): void {
  for (const signal of FATAL) process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Turns a fatal signal into a request to stop. The exit is forced after some milliseconds, or by a second signal. */
export function stopOnSignals(milliseconds: number): AbortSignal {
  const stopper = new AbortController();
  for (const signal of FATAL) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      if (stopper.signal.aborted) process.exit();
      setTimeout(() => process.exit(), milliseconds).unref();
      stopper.abort();
    });
  }
  return stopper.signal;
}
