import type { VNode } from 'preact';
import { t } from '../language.js';
import { forgetName, lapsedName } from '../storage/name.js';
import { isolate } from './isolate.js';

/** Says that this device has lost its name. */
export function LapsedNotice(): VNode | null {
  const name = lapsedName();
  if (!name) return null;
  return (
    <p class="banner" role="alert">
      {t().name.lapsed(isolate(name))}
      <button onClick={forgetName}>{t().dismiss}</button>
    </p>
  );
}
