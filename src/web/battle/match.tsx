import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import type { Placement } from '../../game/berths.js';
import { Placing } from '../../play/placing.js';
import type { Seat, SeatView } from '../../play/seat.js';
import { statusOf } from '../../play/status.js';
import { namesAt, scoreOf, wordSides, wordStatus } from '../../words/game.js';
import { isTyping } from '../board/typing.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { wordMember } from '../online/players.js';
import { FleetEditor, placingTools } from '../placing/fleet-editor.js';
import { Battle, type SeatedGame } from './battle.js';
import { usePicking } from './report-button.js';
import { rulesIntroduced } from './rules-line.js';
import { ShotLog } from './shot-log.js';
import { useSoundOnGesture } from './use-moments.js';

interface Props {
  readonly game: SeatedGame;
  /** What to call the other side. */
  readonly rival: string;
  readonly onReview: () => void;
  /** The fleet to start placing from. */
  readonly offered?: readonly Placement[];
  /** Shown beside the headline. */
  readonly status?: ComponentChildren;
  /** Shown once the game is over. */
  readonly afterword?: ComponentChildren;
  /** Shown beside every phase. */
  readonly aside?: ComponentChildren;
  /** Shown until the battle begins. */
  readonly children?: ComponentChildren;
}

/** Draws again whenever the seat's view changes. */
export function useSeat(seat: Seat): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => seat.subscribe(() => redraw(undefined)), [seat]);
}

/** The one game screen, whoever sits opposite. The chat stands beside every phase, so no change of phase disturbs it. */
export function Match(props: Props): VNode {
  const { game, rival, aside, afterword } = props;
  useSeat(game.seat);
  useSoundOnGesture();
  const { view } = game.seat;
  const names = namesAt(game.seat, wordSides(t(), view.givenNames ? null : view.you, rival), wordMember);
  const picking = usePicking(view);
  const begun = view.phase !== 'placing';
  const Before = statusOf(view).code === 'place' ? Harbour : Waiting;
  return (
    <div class={classList('match', (begun || !!aside) && 'with-side')}>
      {begun ? (
        <Battle key={`${view.round} ${view.you}`} {...props} view={view} names={names} picking={picking} />
      ) : (
        <Before key={view.round} {...props} view={view} />
      )}
      <div key="side" class="side">
        {view.phase === 'over' && afterword}
        {aside}
        {begun && <ShotLog view={view} names={names} picking={picking} />}
      </div>
    </div>
  );
}

function Waiting({ game, view, status, children }: Props & { view: SeatView }): VNode {
  return (
    <div class="lone">
      <h1 aria-live="polite">{wordStatus(t(), statusOf(view, game.seat.table), [])}</h1>
      <p class="small">{rulesIntroduced(view.rules)}</p>
      {status}
      {children}
    </div>
  );
}

function Harbour({ game, view, offered, status, children }: Props & { view: SeatView }): VNode {
  const { rules, round } = view;
  const shared = view.givenNames !== undefined;
  const placing = useMemo(
    () => new Placing(placingTools(), game.id, rules, { offered: round === 1 ? offered : undefined, shared }),
    [game.id],
  );
  const start = useRef<HTMLButtonElement>(null);
  // The Rematch button, which had the keyboard, is gone.
  useEffect(() => {
    if (round > 1 && !isTyping()) start.current?.focus();
  }, []);

  async function sail(ships: Placement[]): Promise<boolean> {
    const placed = await game.seat.act({ type: 'place', ships });
    if (!placed.ok) placing.stop(placed.refusal);
    return placed.ok;
  }

  return (
    <div class="harbour">
      <div class="launch">
        <h1>{t().placeTitle}</h1>
        <button ref={start} class="primary" onClick={() => void placing.launch(sail)}>
          {t().start}
        </button>
        {status}
      </div>
      <FleetEditor placing={placing} />
      <div class="options">
        <p class="small">
          {rulesIntroduced(rules)}
          {round > 1 && ` · ${t().score(scoreOf(view))}`}
        </p>
        {children}
      </div>
    </div>
  );
}
