import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OnlineTournament } from '../../play/online/tournament.js';
import { gamesInPlay } from '../../protocol/tournament-games.js';
import type { Tournament, TournamentAction } from '../../protocol/tournaments.js';
import { ConfirmButton } from '../controls/buttons.js';
import { Choice } from '../controls/choice.js';
import { QrCode, ShareLink } from '../controls/share.js';
import { t } from '../language.js';
import { useRequest } from '../online/use-request.js';
import { Failure } from './player-card.js';
import { entrantsOf } from './results.js';
import { wordEntrant, wordPair, wordResult } from './words.js';

interface ActProps {
  readonly view: Tournament;
  readonly act: (action: TournamentAction) => void;
}

export function OrganiserCard({ tournament, view }: { tournament: OnlineTournament; view: Tournament }): VNode {
  const { send, error } = useRequest();
  const act = (action: TournamentAction): void => send(() => tournament.act(action));
  const { phase, paused } = view;
  const enough = view.standings.filter(({ out }) => !out).length >= 2;
  return (
    <section class="card organiser">
      <h2>{t().tournament.organiser}</h2>
      {phase === 'open' && !enough && <p class="small">{t().tournament.errors.tooFew}</p>}
      <div class="buttons spread">
        {phase === 'open' && enough && (
          <div class="start">
            <ConfirmButton
              label={t().tournament.start}
              question={t().tournament.startSure}
              onConfirm={() => act({ type: 'start' })}
            />
          </div>
        )}
        {phase === 'playing' && (
          <button class={paused ? 'primary' : ''} onClick={() => act({ type: paused ? 'resume' : 'pause' })}>
            {paused ? t().tournament.resume : t().tournament.pause}
          </button>
        )}
        <ConfirmButton
          label={t().tournament.end}
          question={t().tournament.endSure}
          onConfirm={() => act({ type: 'end' })}
        />
      </div>
      {phase === 'playing' && <p class="small">{t().tournament.pauseMeans}</p>}
      <Failure error={error} />
      {phase === 'playing' && <Settling view={view} act={act} />}
      <Removing view={view} act={act} />
      <OwnLink link={tournament.organiserLink!} />
    </section>
  );
}

function Settling({ view, act }: ActProps): VNode {
  const [id, setId] = useState('');
  const [outcome, setOutcome] = useState(0);
  const entrants = entrantsOf(view);
  const games = new Map(gamesInPlay(view).map((game) => [game.id, game]));
  const game = games.get(id);
  const results = [
    ...(game?.players ?? []).map((winner) => ({ winner })),
    { winner: null, drawn: true as const },
    { winner: null },
  ];
  return (
    <details>
      <summary>{t().tournament.settleWhich}</summary>
      <Choice
        label={t().tournament.game}
        value={game ? id : ''}
        options={['', ...games.keys()]}
        names={(option) => (option ? wordPair(games.get(option)!, entrants) : t().tournament.choose)}
        onChange={setId}
      />
      {game && (
        <>
          <Choice
            label={t().tournament.result}
            value={outcome}
            options={[...results.keys()]}
            names={(index) => wordResult(results[index], entrants)}
            onChange={setOutcome}
          />
          <ConfirmButton
            label={t().tournament.settle}
            question={t().tournament.settleSure(wordResult(results[outcome], entrants))}
            onConfirm={() => act({ type: 'settle', game: id, ...results[outcome] })}
          />
        </>
      )}
    </details>
  );
}

function Removing({ view, act }: ActProps): VNode {
  const [id, setId] = useState('');
  // By name, since the standings change under an open list.
  const standings = view.standings.filter(({ out }) => !out).sort((a, b) => a.name.localeCompare(b.name));
  const entrants = entrantsOf({ standings });
  const chosen = entrants.get(id);
  return (
    <details>
      <summary>{t().tournament.removeWhom}</summary>
      <Choice
        label={t().club.player}
        value={chosen ? id : ''}
        options={['', ...entrants.keys()]}
        names={(option) => entrants.get(option)?.name ?? t().tournament.choose}
        onChange={setId}
      />
      {chosen && (
        <ConfirmButton
          label={t().tournament.remove}
          question={t().tournament.removeSure(wordEntrant(chosen))}
          onConfirm={() => act({ type: 'remove', player: id })}
        />
      )}
    </details>
  );
}

/** This screen may be mirrored to the room, so the link is in the page only when asked for after the warning. */
function OwnLink({ link }: { link: string }): VNode {
  const [shown, setShown] = useState(false);
  return (
    <details class="own-link" onToggle={() => setShown(false)}>
      <summary>{t().tournament.ownLink}</summary>
      <p class="small">{t().tournament.ownLinkWarning}</p>
      <button onClick={() => setShown(!shown)}>{shown ? t().tournament.hideLink : t().tournament.showLink}</button>
      {shown && <ShareLink link={link} />}
      {shown && <QrCode text={link} />}
    </details>
  );
}
