import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { lastShotsBy, otherSeat, type SeatNumber, shotsBy } from '../../game/shot.js';
import type { Seat, SeatView } from '../../match/seat.js';
import { t } from '../messages.js';
import { changeSettings, settings } from '../storage/settings.js';
import { percent, wordAnswer, wordRefusal, wordRules } from '../wording.js';
import { FireControl } from './fire-control.js';
import { useGunnery } from './use-volley.js';
import { Waters } from './waters.js';

export interface MatchProps {
  readonly seat: Seat;
  /** What to call the other side. */
  readonly rival: string;
  readonly hints: boolean;
  readonly onReview: () => void;
  /** Shown beside the headline. */
  readonly status?: ComponentChildren;
  /** Shown beside the shot log. */
  readonly children?: ComponentChildren;
}

/** A game in play, or just over. */
export function Battle({
  seat,
  view,
  rival,
  hints,
  onReview,
  status,
  children,
}: MatchProps & { readonly view: SeatView }): VNode {
  const gunnery = useGunnery(seat);
  const heading = useRef<HTMLHeadingElement>(null);
  const over = view.phase === 'over';
  const playing = !over && view.you !== null;
  const near = view.you ?? 0;
  const far = otherSeat(near);
  const name = (side: SeatNumber): string =>
    view.you === null ? t.player(side + 1) : side === view.you ? t.you : rival;
  useEffect(() => void (over && heading.current?.focus()), [over]);

  async function rematch(): Promise<void> {
    const asked = await seat.act({ type: 'rematch' });
    // The table's status already says who has left, and for just as long as that holds.
    if (!asked.ok && asked.refusal.code !== 'opponent-left') gunnery.tell(wordRefusal(asked.refusal));
  }

  function headline(): string {
    if (view.winner !== null) return view.winner === view.you ? t.youWin : t.wins(name(view.winner));
    if (view.turn !== view.you) return t.aiming(name(view.turn ?? far));
    return view.volley > 1 ? t.callVolley(gunnery.called.length, view.volley) : t.yourTurn;
  }

  const aim = { called: gunnery.called, chances: gunnery.odds?.chances, best: gunnery.odds?.best };
  return (
    <div class={`battle${over ? ' over' : ''}`}>
      <div class="status">
        <h1
          ref={heading}
          tabIndex={-1}
          aria-live="polite"
          class={view.turn === view.you || view.winner === view.you ? 'yours' : ''}
        >
          {headline()}
        </h1>
        <p role="status">{gunnery.notice || (over ? epitaph(view, name) : '')}</p>
        {status}
      </div>
      <Waters
        class="far"
        view={view}
        shooter={near}
        title={view.you === null ? t.watersOf(name(far)) : t.enemyWaters}
        overlays={playing ? aim : {}}
        onChoose={playing ? gunnery.choose : undefined}
      />
      <Waters class="near" view={view} shooter={far} title={view.you === null ? t.watersOf(name(near)) : t.yourFleet} />
      <dl class="latest">
        {[near, far].map((side) => (
          <div>
            <dt>{name(side)}</dt>
            <dd>{over ? tally(view, side) : lastShotsBy(side, view.shots).map(wordAnswer).join(t.comma) || '–'}</dd>
          </div>
        ))}
      </dl>
      {playing && <FireControl seat={seat} gunnery={gunnery} hints={hints} />}
      {over && (
        <div class="controls buttons">
          <button class="primary" onClick={onReview}>
            {t.review}
          </button>
          {view.you !== null && (
            <button aria-disabled={seat.table?.claimAt !== undefined} onClick={() => void rematch()}>
              {t.rematch}
            </button>
          )}
          <a class="button" href="#/">
            {t.newGame}
          </a>
        </div>
      )}
      <div class="terms small">
        <p>
          {wordRules(view.rules)}
          {(view.round > 1 || over) && ` · ${t.score(`${view.score[near]}–${view.score[far]}`)}`}
        </p>
        {!view.rules.touching && (
          <label class="tick">
            <input
              type="checkbox"
              checked={settings.value.markEmpty}
              onChange={({ currentTarget }) => changeSettings({ markEmpty: currentTarget.checked })}
            />
            {t.markEmpty}
          </label>
        )}
      </div>
      <div class="side">
        {children}
        <section class="card log">
          <h2>{t.shotLog}</h2>
          <div role="log" aria-label={t.shotLog} tabIndex={0}>
            <ol>
              {view.shots.map((shot) => (
                <li class={shot.outcome}>
                  <b>{name(shot.by)}</b> {wordAnswer(shot)}
                </li>
              ))}
            </ol>
          </div>
        </section>
      </div>
    </div>
  );
}

function epitaph({ winner, ending, you, forfeit }: SeatView, name: (side: SeatNumber) => string): string {
  const loser = otherSeat(winner ?? 0);
  if (ending === 'sunk') return loser === you ? t.wellFought : '';
  if (forfeit === 'time' || forfeit === 'absence') return t.forfeits[forfeit](name(loser));
  return (ending === 'resigned' ? t.resigned : t.forfeited)(name(loser));
}

function tally(view: SeatView, side: SeatNumber): string {
  const shots = shotsBy(side, view.shots);
  return t.tally(shots.length, percent(shots.filter(({ outcome }) => outcome !== 'miss').length / (shots.length || 1)));
}
