/** Whatever changes the terminal's modes. It may be asked to give back what it has given back already. */
export interface Borrower {
  giveBack(): void;
  takeAgain(): void;
}

/** Time for the SIGTERM of `kill %1` to be heard, as taking the terminal from the background would stop us again. */
const SETTLE_MS = 100;

/**
 * Sees that the terminal is given back at an exit and for the length of a stop. The command line turns fatal signals
 * and errors into an exit. Returns the call that gives it back for good.
 */
export function borrowTerminal(borrower: Borrower): () => void {
  let returning: NodeJS.Timeout | undefined;

  function stop(): void {
    borrower.giveBack();
    // With no listener left, the signal stops the process here until it is continued.
    const listeners = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP').kill(process.pid, 'SIGTSTP');
    for (const listener of listeners) process.on('SIGTSTP', listener);
    // With no shell to stop us, the signal is dropped and no SIGCONT comes.
    goOn();
  }

  function goOn(): void {
    clearTimeout(returning);
    returning = setTimeout(() => {
      // After a SIGSTOP, which can't be heard, the shell has reset the terminal while Node still believes it raw.
      borrower.giveBack();
      borrower.takeAgain();
    }, SETTLE_MS);
  }

  function end(): void {
    clearTimeout(returning);
    process.off('exit', end).off('SIGTSTP', stop).off('SIGCONT', goOn);
    borrower.giveBack();
  }

  process.prependListener('exit', end).on('SIGTSTP', stop).on('SIGCONT', goOn);
  return end;
}
