import type { VNode } from 'preact';
import { t } from '../language.js';
import { settings } from '../storage/settings.js';
import { serverFound } from './server.js';

/** The way back to the online game in play, if there is one. */
export function OnlineReturn(): VNode | null {
  const { onlineGame } = settings.value;
  if (!onlineGame || !serverFound.value) return null;
  return (
    <a class="button" href={`#/g/${onlineGame}`}>
      {t().goOnOnline}
    </a>
  );
}
