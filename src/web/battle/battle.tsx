import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SeatView } from '../../play/seat.js';
import { pendingCells, sidesOf, statusOf } from '../../play/status.js';
import { scoreOf } from '../../play/tally.js';
import { type Names, wordEnding, wordStatus } from '../../words/game.js';
import { isTyping } from '../board/typing.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { SoundSwitch } from '../sound/sound-switch.js';
import { changeSettings, settings } from '../settings.js';
import { CoachLine } from './coach-line.js';
import { FireControl } from './fire-control.js';
import { Latest } from './latest.js';
import { rulesLine } from './rules-line.js';
import { useMoments } from './use-moments.js';
import { type SeatedGame, useVolley } from './use-volley.js';
import { Waters } from './waters.js';

interface Props {
  readonly game: SeatedGame;
  readonly view: SeatView;
  readonly names: Names;
  /** Whether the viewer too goes by name. */
  readonly named: boolean;
  readonly onReview: () => void;
  readonly beforeRematch?: () => Promise<void>;
  /** Shown beside the headline. */
  readonly status?: ComponentChildren;
}

/** A game in play, or just over. */
export function Battle({ game, view, names, named, onReview, beforeRematch, status }: Props): VNode {
  const { seat } = game;
  const volley = useVolley(game);
  const heading = useRef<HTMLHeadingElement>(null);
  const over = view.phase === 'over';
  const playing = !over && view.you !== null;
  const [near, far] = sidesOf(view);
  const standing = statusOf(view);
  const { freshBy, justEnded } = useMoments(view);
  const byName = named || view.you === null;
  const judged = byName ? (view.winner ?? near) : near;
  useEffect(() => {
    if (over && !isTyping()) heading.current?.focus();
  }, [over]);

  async function rematch(): Promise<void> {
    if (beforeRematch) await beforeRematch();
    const asked = await seat.act({ type: 'rematch' });
    // The table's status already says who has left, and for just as long as that holds.
    if (!asked.ok && asked.refusal.code !== 'opponent-left') volley.refuse(asked.refusal);
  }

  function headline(): string {
    if (volley.pending) return t().firingAt(t().format.list(pendingCells(seat.table)));
    if (standing.code === 'your-turn' && view.volley > 1) return t().callVolley(volley.called.length, view.volley);
    if (named && view.winner !== null) return t().wins(names[view.winner]);
    return wordStatus(t(), standing, names);
  }

  function remark(): string {
    if (seat.failure) return t().opponentFailed;
    const sunk = view.ending === 'sunk' && view.winner === far && view.you !== null;
    return volley.notice || `${wordEnding(t(), view, names)} ${sunk ? t().escaped : ''}`.trim();
  }

  return (
    <div class={classList('battle', over && 'over', view.winner === judged && 'victory', justEnded && 'just-ended')}>
      <div class="status">
        <h1 ref={heading} tabIndex={-1} aria-live="polite" class={standing.code}>
          {headline()}
        </h1>
        <p role="status">{remark()}</p>
        {status}
      </div>
      <SoundSwitch />
      <Waters
        class="far"
        view={view}
        shooter={near}
        fresh={freshBy(near)}
        title={byName || seat.table?.players[far] ? t().watersOf(names[far]) : t().enemyWaters}
        overlays={playing ? volley.overlays : {}}
        live={standing.code === 'your-turn' && !volley.pending}
        onChoose={playing ? volley.choose : undefined}
      />
      <Waters
        class="near"
        view={view}
        shooter={far}
        fresh={freshBy(far)}
        title={byName ? t().watersOf(names[near]) : t().yourFleet}
      />
      <Latest view={view} names={names} />
      {playing && <FireControl seat={seat} volley={volley} />}
      {over && (
        <div class="ending">
          <CoachLine id={game.id} seat={judged} name={byName ? names[judged] : undefined} />
          <div class="controls buttons">
            {view.you !== null && !seat.table?.nextLink && (
              <button class="primary" aria-disabled={seat.table?.claimAt !== undefined} onClick={() => void rematch()}>
                {t().rematch}
              </button>
            )}
            <button onClick={onReview}>{t().review}</button>
            <a class="button" href="#/">
              {t().newGame}
            </a>
          </div>
        </div>
      )}
      <div class="terms small">
        <p>
          {rulesLine(view.rules)}
          {(view.round > 1 || over) && ` · ${t().score(scoreOf(view))}`}
        </p>
        {!view.rules.touching && (
          <label class="tick">
            <input
              type="checkbox"
              checked={settings.value.markEmpty}
              onChange={({ currentTarget }) => changeSettings({ markEmpty: currentTarget.checked })}
            />
            {t().markEmpty}
          </label>
        )}
      </div>
    </div>
  );
}
