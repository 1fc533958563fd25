import { useState } from 'preact/hooks';
import { wordServerError } from '../../online/server.js';

interface Request {
  /** Does nothing while an earlier request is on its way, so a double click asks once. */
  readonly send: (work: () => Promise<void>) => void;
  readonly reset: () => void;
  readonly done: boolean;
  readonly complaint: string | undefined;
}

/** Something asked of the server, and what came of it. */
export function useRequest(): Request {
  const [state, setState] = useState<'idle' | 'busy' | 'done' | { error: unknown }>('idle');

  function send(work: () => Promise<void>): void {
    if (state === 'busy') return;
    setState('busy');
    work().then(
      () => setState('done'),
      (error: unknown) => setState({ error }),
    );
  }

  return {
    send,
    reset: () => setState((now) => (now === 'busy' ? now : 'idle')),
    done: state === 'done',
    complaint: typeof state === 'object' ? wordServerError(state.error) : undefined,
  };
}
