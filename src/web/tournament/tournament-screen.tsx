import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { OnlineTournament } from '../../play/online/tournament.js';
import { isTemporary } from '../../play/online/server-api.js';
import type { Tournament } from '../../protocol/tournaments.js';
import { rulesLine } from '../battle/rules-line.js';
import { useSoundOnGesture } from '../battle/use-moments.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { QrCode, ShareLink } from '../controls/share.js';
import { t } from '../language.js';
import { useRequest } from '../online/use-request.js';
import { rename } from '../route.js';
import { OrganiserCard } from './organiser-card.js';
import { PlayerCard } from './player-card.js';
import { Projector } from './projector.js';
import { Acts, ResultsCard } from './results-card.js';
import { useTournament } from './use-tournament.js';
import { wordError, wordProgress, wordTerms } from './words.js';
import './tournament.css';

/** What a tournament's links open: `ID`, `ID/screen` for the projector, and `ID/run/TOKEN` for the organiser. */
export function TournamentScreen({ parts: [id = '', mode, token] }: { parts: readonly string[] }): VNode {
  const tournament = useTournament(id);
  const view = tournament.view.value;
  const { send, reset, error } = useRequest();
  const takeToken = (): void => send(() => tournament.look(token));
  useSoundOnGesture();
  useLayoutEffect(() => {
    if (mode !== 'run') return;
    rename(`t/${id}`);
    if (token) takeToken();
  }, []);

  if (tournament.error.value)
    return <MissingScreen reason={wordError(tournament.error.value)} path="tournaments" offer={t().club.tournaments} />;
  return (
    <>
      {!!error && (
        <p class="banner" role="alert">
          {wordError(error)}
          {isTemporary(error) ? (
            <button onClick={takeToken}>{t().club.retry}</button>
          ) : (
            <button onClick={reset}>{t().dismiss}</button>
          )}
        </p>
      )}
      {!view && <h1 class="lone">{t().connecting}</h1>}
      {view && mode === 'screen' && <Projector view={view} link={tournament.link} />}
      {view && mode !== 'screen' && <Overview tournament={tournament} view={view} />}
      <p class="floating" role="alert">
        {tournament.lost.value && t().serverSilent}
      </p>
    </>
  );
}

function Overview({ tournament, view }: { tournament: OnlineTournament; view: Tournament }): VNode {
  const organises = !!tournament.organiserLink && view.phase !== 'over';
  const invitation = view.phase === 'open' && (
    <section class="card room-link">
      <h2>{t().tournament.scan}</h2>
      <QrCode text={tournament.link} />
      <ShareLink link={tournament.link} />
    </section>
  );
  return (
    <div class="tournament">
      <div class="card heading">
        <h1 dir="auto">{view.name}</h1>
        <p>{wordProgress(view)}</p>
        <p class="small">{wordTerms(view)}</p>
        {/* In a tab of its own, since a projector calls nobody to a game. */}
        <a href={`#/t/${view.id}/screen`} target="_blank">
          {t().tournament.projector}
        </a>
      </div>
      <div>
        {organises && <OrganiserCard tournament={tournament} view={view} />}
        <PlayerCard tournament={tournament} view={view} />
      </div>
      <div>
        {organises && invitation}
        <ResultsCard view={view} />
        {!organises && invitation}
        <Acts view={view} />
        <p class="small">{`${t().tournament.formatHints[view.format]} ${rulesLine(view.rules)}`}</p>
      </div>
    </div>
  );
}
