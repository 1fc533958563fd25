import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { otherSeat } from '../../game/shot.js';
import { lastReplyIn } from '../../game/view.js';
import { type Replay, SPEEDS } from '../../play/replay.js';
import { tallyOf } from '../../play/tally.js';
import { type Names, wordLastReply, wordTally } from '../../words/game.js';
import { wordCall, wordPlayers, wordResult } from '../../words/replay.js';
import { rulesIntroduced } from '../battle/rules-line.js';
import { Waters } from '../battle/waters.js';
import { Choice } from '../controls/choice.js';
import { classList } from '../controls/class-list.js';
import { Stepper } from '../controls/stepper.js';
import { t } from '../language.js';
import { isolate } from '../online/players.js';
import { keepPlace } from './tab-state.js';

/** A presenter's clicker sends Page Up and Page Down. */
const STEPS = new Map(
  Object.entries({ ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity }),
);

/** Both boards, and the controls. `children` go beside the rules. */
export function Playback({ replay, children }: { replay: Replay; children?: ComponentChildren }): VNode {
  const { view, shooters, calls, position, lastCall, fresh, playing, speed } = replay;
  const names = wordPlayers(t(), replay.record, isolate);
  const play = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => keepPlace(replay), [replay]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => obey(replay, event) && event.preventDefault(), { signal: listening.signal });
    play.current?.focus({ preventScroll: true });
    return () => {
      listening.abort();
      replay.pause();
    };
  }, [replay]);

  return (
    <div class={classList('replay', shooters.length === 1 && 'alone')}>
      <h1>
        <span class="unseen">{t().replay.title}: </span>
        {shooters.map((seat) => names[seat]).join(' – ')}
      </h1>
      {[...shooters].reverse().map((shooter) => (
        <Waters
          view={view}
          shooter={shooter}
          title={shooters.length > 1 ? t().watersOf(names[otherSeat(shooter)]) : t().enemyWaters}
          fresh={lastCall?.by === shooter ? fresh : []}
          overlays={{ last: lastCall?.by === shooter ? lastCall.cells : [] }}
        />
      ))}
      {/* A screen reader could not keep up with more than a shot a second. */}
      <div class="news" role="status" aria-live={playing && speed > 1 ? 'off' : 'polite'}>
        <News replay={replay} names={names} />
      </div>
      <div class="transport">
        <button ref={play} class="primary" disabled={calls.length === 0} onClick={() => replay.toggle()}>
          {playing ? t().replay.pause : t().replay.play}
        </button>
        <Stepper
          label={t().puzzle.stage(position, calls.length)}
          at={position}
          least={0}
          most={calls.length}
          goTo={(place) => replay.goTo(place)}
        />
        <Choice
          label={t().replay.speed}
          value={speed}
          options={SPEEDS}
          names={(option) => `${t().format.number(option, option < 1 ? 1 : 0)}×`}
          onChange={(option) => replay.setSpeed(option)}
        />
      </div>
      <div class="notes small">
        <p>
          {rulesIntroduced(view.rules)} <span class="keys">{t().replay.keys}</span>
        </p>
        {children}
      </div>
    </div>
  );
}

/** The last call, and at the end the result. */
function News({ replay, names }: { replay: Replay; names: Names }): VNode {
  const { view, lastCall, shooters } = replay;
  const call = lastCall && wordCall(t(), lastCall, names);
  if (view.phase !== 'over') {
    return (
      <>
        <p>{call ?? t().noShotsYet}</p>
        <p class="small">{wordLastReply(t(), lastReplyIn(view), null, names)}</p>
      </>
    );
  }
  const [verdict, how] = wordResult(t(), replay, names);
  const tallies = shooters.map((seat) => `${names[seat]}: ${wordTally(t(), tallyOf(view, seat))}`);
  return (
    <>
      <p>
        <b>{verdict}</b>
        {how && ` · ${how}`}
      </p>
      <p class="small">{call ? [call, ...tallies].join(' · ') : t().noShots}</p>
    </>
  );
}

/** Returns whether it used the key. A control that has the keyboard keeps the keys that it needs. */
function obey(replay: Replay, event: KeyboardEvent): boolean {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const within = (controls: string): boolean => target instanceof Element && target.closest(controls) !== null;
  if (ctrlKey || metaKey || altKey || within('select, dialog')) return false;
  const steps = STEPS.get(key);
  if (steps && !within('[role=grid]')) replay.step(steps);
  else if (key === '+' || key === '=' || key === '-') replay.shiftSpeed(key === '-' ? -1 : 1);
  else if (key !== ' ' || within('button, [type=file]')) return false;
  else if (!event.repeat) replay.toggle();
  return true;
}
