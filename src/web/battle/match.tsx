import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Placement } from '../../game/ship.js';
import { isYourMove } from '../../game/view.js';
import type { Seat } from '../../match/seat.js';
import { statusOf } from '../../match/status.js';
import { scoreOf } from '../../match/tally.js';
import { wordRefusal, wordStatus } from '../../words/game.js';
import { t } from '../language.js';
import { FleetEditor } from '../placing/fleet-editor.js';
import { useDraft } from '../placing/use-draft.js';
import { Battle, type MatchProps } from './battle.js';
import { rulesLine } from './rules-line.js';

interface Props extends MatchProps {
  /** The fleet to start placing from. */
  readonly offered?: readonly Placement[];
}

/** Draws again whenever the seat's view changes. */
export function useSeat(seat: Seat): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => seat.subscribe(() => redraw(undefined)), [seat]);
}

/** The one game screen, whoever sits opposite. */
export function Match(props: Props): VNode {
  useSeat(props.seat);
  const { view } = props.seat;
  if (view.phase === 'playing' || view.phase === 'over') return <Battle key={view.round} {...props} view={view} />;
  if (isYourMove(view)) return <Placing key={view.round} {...props} />;
  return (
    <div class="lone">
      <h1 aria-live="polite">{wordStatus(t(), statusOf(view, props.seat.table), [])}</h1>
      <p class="small">{rulesLine(view.rules)}</p>
      {props.status}
      {props.children}
    </div>
  );
}

function Placing({ seat, offered, status, children }: Props): VNode {
  const { rules, round } = seat.view;
  const { launch, ...editing } = useDraft(rules, round === 1 ? offered : undefined);
  const start = useRef<HTMLButtonElement>(null);
  // The Rematch button, which had the keyboard, is gone.
  useEffect(() => void (round > 1 && start.current?.focus()), []);
  const sail = (ships: Placement[]): void =>
    void seat
      .act({ type: 'place', ships })
      .then((placed) => placed.ok || editing.onChange(wordRefusal(t(), placed.refusal)));
  return (
    <div class="harbour">
      <div class="launch">
        <h1>{t().placeTitle}</h1>
        <button ref={start} class="primary" onClick={() => launch(sail)}>
          {t().start}
        </button>
        {status}
      </div>
      <FleetEditor {...editing} />
      <div class="options">
        <p class="small">
          {rulesLine(rules)}
          {round > 1 && ` · ${t().score(scoreOf(seat.view))}`}
        </p>
        {children}
      </div>
    </div>
  );
}
