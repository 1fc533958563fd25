import type { VNode } from 'preact';
import { t } from '../language.js';
import { changeSettings, settings } from '../settings.js';
import { Tick } from './choice.js';

export function LetteringTick(): VNode {
  return (
    <Tick
      label={t().adviser.letterRows}
      value={settings.value.letterRows ?? false}
      onChange={(letterRows) => changeSettings({ letterRows })}
    />
  );
}
