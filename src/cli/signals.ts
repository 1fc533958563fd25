import { constants } from 'node:os';

/** Turns fatal signals into an exit, so that the terminal is restored and child processes are ended. */
export function exitOnSignals(): void {
  // SIGBREAK is Ctrl-Break on Windows, and never comes elsewhere.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
