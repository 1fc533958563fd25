import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { workerFailed } from './background.js';

/** A component that is fetched when it is first drawn. */
export function later<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  return (props) => {
    useEffect(() => {
      load()
        .then((screen) => (loaded.value = screen))
        .catch(() => (workerFailed.value = true));
    }, []);
    const Screen = loaded.value;
    return Screen ? <Screen {...props} /> : null;
  };
}
