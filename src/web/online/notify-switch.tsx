import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Tick } from '../controls/choice.js';
import { t } from '../language.js';
import { changeSettings, settings } from '../settings.js';
import { canNotify, mayNotify } from './notifications.js';

/** The only place that asks the browser for leave to notify. */
export function NotifySwitch(): VNode | null {
  const [request, setRequest] = useState<'open' | NotificationPermission>();
  if (!canNotify()) return null;

  async function turn(on: boolean): Promise<void> {
    setRequest(on ? 'open' : undefined);
    if (!on) return changeSettings({ notify: false });
    const permission = await Notification.requestPermission();
    changeSettings({ notify: permission === 'granted' });
    setRequest(permission);
  }

  return (
    <div class="notify">
      <Tick
        label={t().notifyMe}
        value={request === 'open' || (!!settings.value.notify && mayNotify())}
        onChange={(on) => void turn(on)}
      />
      {request === 'denied' && (
        <p class="complaint" role="alert">
          {t().notifyBlocked}
        </p>
      )}
    </div>
  );
}
