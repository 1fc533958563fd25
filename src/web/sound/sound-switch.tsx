import type { VNode } from 'preact';
import { t } from '../language.js';
import { changeSettings } from '../settings.js';
import { play, soundIsOn, wakeSound } from './sounds.js';

export function SoundSwitch(): VNode {
  const on = soundIsOn();

  function toggle(): void {
    changeSettings({ sound: !on });
    wakeSound();
    play('miss');
  }

  return (
    <button class="quiet sound" aria-label={t().sound} title={t().sound} aria-pressed={on} onClick={toggle}>
      <svg
        viewBox="0 0 24 24"
        width="20"
        height="20"
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        aria-hidden="true"
      >
        <path d="M3 10v4h3l5 4V6l-5 4z" fill="currentColor" stroke-linejoin="round" />
        <path d={on ? 'M15 9q2.5 3 0 6M18 6q5 6 0 12' : 'M16 9l6 6m0-6l-6 6'} stroke-linecap="round" />
      </svg>
    </button>
  );
}
