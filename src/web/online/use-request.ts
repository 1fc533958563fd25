import { useRef, useState } from 'preact/hooks';
import { wordServerError } from './server.js';

interface Request {
  /** Does nothing while an earlier request is on its way, so a double click asks once. */
  readonly send: (work: () => Promise<void>) => void;
  readonly reset: () => void;
  readonly done: boolean;
  /** Why the last request failed. */
  readonly error: unknown;
  readonly complaint: string | undefined;
}

/** Something asked of the server, and what came of it. */
export function useRequest(): Request {
  // Not state, which two clicks in one frame would both find unset.
  const busy = useRef(false);
  const [{ done = false, error }, setOutcome] = useState<{ done?: boolean; error?: unknown }>({});

  async function send(work: () => Promise<void>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setOutcome({});
    try {
      await work();
      setOutcome({ done: true });
    } catch (failure) {
      setOutcome({ error: failure });
    }
    busy.current = false;
  }

  const complaint = error ? wordServerError(error) : undefined;
  return { send: (work) => void send(work), reset: () => setOutcome({}), done, error, complaint };
}
