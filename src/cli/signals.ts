import { constants } from 'node:os';

/** Turns fatal signals into an exit, so that the terminal is restored and child processes are ended. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
