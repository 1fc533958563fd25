import { useEffect, useRef, useState } from 'preact/hooks';
import { wordServerError } from '../online/server.js';
import { go, route } from '../route.js';

/** How long a failure is told, in milliseconds. */
const TOLD = 10_000;

/** Does some work with the server, which answers with the path of the screen to go on to. */
type Errand = (work: () => Promise<string>) => void;

/** One errand at a time, so that a double click is one. `failure` words why the last one failed. */
export function useErrand(): { run: Errand; failure: string | false } {
  const busy = useRef(false);
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setError(undefined), TOLD);
    return () => clearTimeout(timer);
  }, [error]);

  async function run(work: () => Promise<string>): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setError(undefined);
    const from = route.value;
    try {
      const path = await work();
      if (route.value === from) go(path);
    } catch (failure) {
      setError(failure);
      busy.current = false;
    }
  }

  return { run: (work) => void run(work), failure: !!error && wordServerError(error) };
}
