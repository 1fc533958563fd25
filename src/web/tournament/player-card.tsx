import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Situation } from '../../play/online/tournament-situation.js';
import type { OnlineTournament } from '../../play/online/tournament.js';
import type { Tournament } from '../../protocol/tournaments.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { NotifySwitch } from '../online/notify-switch.js';
import { isolate, NameNotice } from '../online/players.js';
import { useRequest } from '../online/use-request.js';
import { useTournament } from './use-tournament.js';
import { wordEntrant, wordError, wordFirst, wordPoints } from './words.js';

const AWAITING_A_GAME: Situation['code'][] = ['waiting-for-start', 'waiting', 'bye', 'paused'];

/** Joining, and then where the player stands and what they are waiting for. */
export function PlayerCard({ tournament, view }: { tournament: OnlineTournament; view: Tournament }): VNode | null {
  const situation = tournament.situation!;
  const { code } = situation;
  const { send, reset, error } = useRequest();
  const [name, setName] = useState('');
  useEffect(() => void client.checkName(), []);
  const own = client.name.current;
  const organises = !!tournament.organiserLink;
  const awaiting = AWAITING_A_GAME.includes(code);
  if (code === 'watching' && organises) return null;

  function join(event: Event): void {
    event.preventDefault();
    send(() => tournament.join(own ? undefined : name));
  }

  function type(text: string): void {
    setName(text);
    reset();
  }

  return (
    <section class="card own-part" aria-label={t().you}>
      <NameNotice />
      <News view={view} situation={situation} />
      {(code === 'may-join' || (code === 'needs-name' && !client.name.held)) && (
        <form onSubmit={join}>
          {organises && <p class="small">{t().tournament.playToo}</p>}
          {!own && (
            <label>
              {t().name.title}
              <input
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="go"
                spellcheck={false}
                aria-invalid={!!error}
                value={name}
                onInput={({ currentTarget }) => type(currentTarget.value)}
              />
            </label>
          )}
          <button class={organises ? '' : 'primary large'}>
            {own ? t().tournament.joinAs(isolate(own.name)) : t().tournament.join}
          </button>
          {!own && !organises && <a href="#/name">{t().name.enter}</a>}
        </form>
      )}
      {situation.code === 'game' && (
        <a class="button primary" href={`#/g/${situation.game}`}>
          {t().tournament.toGame}
        </a>
      )}
      {awaiting && <p class="small">{t().tournament.stay}</p>}
      {awaiting && <NotifySwitch />}
      {(awaiting || code === 'game') && (
        <ConfirmButton
          label={t().tournament.withdraw}
          question={t().tournament.withdrawSure}
          onConfirm={() => send(() => tournament.withdraw())}
        />
      )}
      <Failure error={error} />
    </section>
  );
}

export function Failure({ error }: { error: unknown }): VNode | null {
  return error ? (
    <p class="complaint" role="alert">
      {wordError(error)}
    </p>
  ) : null;
}

/** Under a finished game of the tournament. */
export function Sequel({ id }: { id: string }): VNode | null {
  const { situation, view } = useTournament(id);
  if (!situation?.standing) return null;
  return (
    <div class="card">
      <News view={view.value!} situation={situation} />
    </div>
  );
}

function News({ view, situation }: { view: Tournament; situation: Situation }): VNode {
  const { standing } = situation;
  return (
    <div role="status">
      <b>{wordSituation(view, situation)}</b>
      {'games' in situation && <p>{t().tournament.inPlay(situation.games)}</p>}
      {standing && view.rounds.length > 0 && (
        <p>{t().tournament.place(standing.rank, view.standings.length, wordPoints(standing.points))}</p>
      )}
    </div>
  );
}

function wordSituation(view: Tournament, situation: Situation): string | undefined {
  const { waiting, youAreOut, errors, closed, phases } = t().tournament;
  if (situation.code === 'game') return t().tournament.against(wordEntrant(situation.opponent));
  if (situation.code === 'withdrawn') return situation.removed ? youAreOut.removed : youAreOut.withdrew;
  return {
    'needs-name': undefined,
    'may-join': undefined,
    full: errors.full,
    watching: closed,
    'waiting-for-start': waiting.start,
    waiting: waiting.round,
    bye: waiting.bye,
    paused: waiting.paused,
    eliminated: youAreOut.eliminated,
    over: wordFirst(view) ?? phases.over,
  }[situation.code];
}
