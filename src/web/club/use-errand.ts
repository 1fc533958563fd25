import { useEffect } from 'preact/hooks';
import { useRequest } from '../online/use-request.js';
import { go, route } from '../route.js';

/** How long a failure is told, in milliseconds. */
const TOLD = 10_000;

/** Does some work with the server, which answers with the path of the screen to go on to. */
type Errand = (work: () => Promise<string>) => void;

/** One errand at a time, and none after one that has led on. `failure` words why the last one failed. */
export function useErrand(): { run: Errand; failure: string | false } {
  const { send, reset, done, error, complaint } = useRequest();
  useEffect(() => {
    const timer = error ? setTimeout(reset, TOLD) : undefined;
    return () => clearTimeout(timer);
  }, [error]);

  async function follow(work: () => Promise<string>): Promise<void> {
    const from = route.value;
    const path = await work();
    if (route.value === from) go(path);
  }

  return { run: (work) => done || send(() => follow(work)), failure: complaint ?? false };
}
