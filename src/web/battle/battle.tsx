import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Cell } from '../../game/cell.js';
import { lastReplyIn } from '../../game/view.js';
import { marksProofs } from '../../play/picture.js';
import { reportOn } from '../../play/reports.js';
import type { Seat, SeatView } from '../../play/seat.js';
import { sidesOf, statusOf } from '../../play/status.js';
import { type Aim, Turn } from '../../play/turn.js';
import { volleyFormat } from '../../storage/games.js';
import {
  type Names,
  wordEnding,
  wordHint,
  wordLastReply,
  wordRefusal,
  wordScore,
  wordStatus,
  wordVolley,
} from '../../words/game.js';
import { background } from '../background.js';
import { isTyping } from '../board/typing.js';
import { Tick } from '../controls/choice.js';
import { classList } from '../controls/class-list.js';
import { LetteringTick } from '../controls/lettering-tick.js';
import { t } from '../language.js';
import { SoundSwitch } from '../sound/sound-switch.js';
import { changeSettings, settings } from '../settings.js';
import { store } from '../store.js';
import { CoachLine } from './coach-line.js';
import { FireControl } from './fire-control.js';
import { Latest } from './latest.js';
import type { Picking } from './report-button.js';
import { rulesLine } from './rules-line.js';
import { useMoments } from './use-moments.js';
import { Waters } from './waters.js';

/** In cells. */
const WIDEST_FOR_A_FINGER = 14;

/** A seat, and the id under which its present game is stored. */
export interface SeatedGame {
  readonly id: string;
  readonly seat: Seat;
}

interface Props {
  readonly game: SeatedGame;
  readonly view: SeatView;
  readonly names: Names;
  readonly picking: Picking;
  readonly onReview: () => void;
  /** Shown beside the headline. */
  readonly status?: ComponentChildren;
}

/** A game in play, or just over. */
export function Battle({ game, view, names, picking, onReview, status }: Props): VNode {
  const { seat } = game;
  const turn = useMemo(() => new Turn(seat, background, storedAim(game.id)), [seat, game.id]);
  const pending = turn.pending.length > 0;
  const named = view.givenNames !== undefined;
  const tournament = seat.table?.tournament;
  const heading = useRef<HTMLHeadingElement>(null);
  const over = view.phase === 'over';
  const playing = !over && view.you !== null;
  const [near, far] = sidesOf(view);
  const standing = statusOf(view);
  const { freshBy, justEnded } = useMoments(view);
  const byName = named || view.you === null;
  const judged = byName ? (view.winner ?? near) : near;
  useEffect(() => {
    // The box for cells goes with the game's end, but someone who is chatting keeps the keyboard.
    if (over && !isTyping('.fire input')) heading.current?.focus();
  }, [over]);

  async function rematch(): Promise<void> {
    const asked = await seat.act({ type: 'rematch' });
    // The table's status already says who has left, and for just as long as that holds.
    if (!asked.ok && asked.refusal.code !== 'opponent-left') turn.refuse(asked.refusal);
  }

  /**
   * Fires at a cell, or first aims if it is too small for a finger. In a salvo, adds it to the volley or takes it out.
   * A cell that bears a volley's number picks that volley.
   */
  function choose(cell: Cell): void {
    const report = reportOn(view, near, cell);
    if (report) return picking.toggle(report);
    const fiddly = Math.max(view.rules.width, view.rules.height) > WIDEST_FOR_A_FINGER;
    const aiming = fiddly && matchMedia('(pointer: coarse)').matches && !turn.called.includes(cell);
    if (view.volley > 1 || aiming) turn.toggle(cell);
    else if (turn.call(cell).ready) void turn.fire();
  }

  function headline(): string {
    if (pending) return t().firingAt(t().format.list(turn.pending.map(t().cell)));
    if (standing.code === 'your-turn' && view.volley > 1) return t().callVolley(turn.called.length, view.volley);
    if (named && view.winner !== null) return t().wins(names[view.winner]);
    return wordStatus(t(), standing, names);
  }

  function remark(): string {
    if (seat.failure) return t().opponentFailed;
    if (pending) return seat.table?.connection === 'open' ? '' : t().shotWaits;
    if (turn.refusal) return wordRefusal(t(), turn.refusal);
    if (view.volley === 1 && turn.full) return t().aimed(t().cell(turn.called[0]));
    if (turn.hinted) return wordHint(t(), turn.hint);
    if (picking.picked) return wordVolley(t(), picking.picked);
    if (!over) return wordLastReply(t(), lastReplyIn(view), view.you, names);
    const sunk = view.ending === 'sunk' && view.winner === far && !byName;
    return `${wordEnding(t(), view, names)} ${sunk ? t().escaped : ''}`.trim();
  }

  return (
    <div class={classList('battle', over && 'over', view.winner === judged && 'victory', justEnded && 'just-ended')}>
      <div class={classList('status', turn.hinted && 'hinted')}>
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
        picked={picking.picked}
        title={byName || seat.table?.players[far] ? t().watersOf(names[far]) : t().enemyWaters}
        overlays={playing ? turn.overlays : {}}
        live={standing.code === 'your-turn' && !pending}
        onChoose={playing ? choose : undefined}
      />
      <Waters
        class="near"
        view={view}
        shooter={far}
        fresh={freshBy(far)}
        picked={picking.picked}
        title={byName ? t().watersOf(names[near]) : t().yourFleet}
      />
      <Latest view={view} names={names} picking={picking} />
      {playing && <FireControl seat={seat} turn={turn} />}
      {over && (
        <div class="ending">
          <CoachLine id={game.id} seat={judged} name={byName ? names[judged] : undefined} />
          <div class="controls buttons">
            {tournament && (
              <a class="button primary" href={`#/t/${tournament.id}`}>
                {t().club.backToTournament}
              </a>
            )}
            {view.you !== null && !seat.table?.nextLink && !tournament && (
              <button class="primary" aria-disabled={seat.table?.claimAt !== undefined} onClick={() => void rematch()}>
                {t().rematch}
              </button>
            )}
            {view.shots.length > 0 && !(view.decided && view.winner === null) && (
              <button onClick={onReview}>{t().review}</button>
            )}
            {!tournament && (
              <a class="button" href="#/">
                {t().newGame}
              </a>
            )}
          </div>
        </div>
      )}
      <div class="terms small">
        <p>
          {rulesLine(view.rules)}
          {(view.round > 1 || over) && ` · ${wordScore(t(), view, names)}`}
        </p>
        {(!view.rules.touching || marksProofs(view.rules)) && (
          <Tick
            label={t().markEmpty}
            value={settings.value.markEmpty}
            onChange={(markEmpty) => changeSettings({ markEmpty })}
          />
        )}
        <LetteringTick />
      </div>
    </div>
  );
}

function storedAim(id: string): { value: Aim | undefined } {
  const aims = store.of(volleyFormat);
  return {
    get value() {
      return aims.get(id);
    },
    set value(aim) {
      void aims.update(id, () => aim);
    },
  };
}
