import { useRef, useState } from 'preact/hooks';
import { go, route } from '../route.js';
import { wordServerError } from './client.js';

export interface Request {
  /** Does nothing while an earlier request is on its way, so a double click asks once. */
  readonly send: (work: () => Promise<unknown>) => void;
  /** The same for work that gives the path of the screen to go on to. Nothing is sent after one that has led on. */
  readonly sendAndGo: (work: () => Promise<string>) => void;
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

  async function send(work: () => Promise<unknown>): Promise<void> {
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

  function sendAndGo(work: () => Promise<string>): void {
    const from = route.value;
    if (!done) void send(() => work().then((path) => route.value === from && go(path)));
  }

  const complaint = error ? wordServerError(error) : undefined;
  return { send: (work) => void send(work), sendAndGo, reset: () => setOutcome({}), done, error, complaint };
}
