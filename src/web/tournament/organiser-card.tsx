import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OnlineTournament } from '../../play/online/tournament.js';
import type { Tournament, TournamentAction } from '../../protocol/tournaments.js';
import { ConfirmButton } from '../controls/buttons.js';
import { Choice } from '../controls/choice.js';
import { QrCode, ShareLink } from '../controls/share.js';
import { t } from '../language.js';
import { useRequest } from '../online/use-request.js';
import { Failure } from './player-card.js';
import { entrantsOf, gamesInPlay } from './results.js';
import { tt, wordEntrant, wordPair, wordResult } from './words.js';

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
      <h2>{tt().organiser}</h2>
      {phase === 'open' && !enough && <p class="small">{tt().errors.tooFew}</p>}
      <div class="buttons spread">
        {phase === 'open' && enough && (
          <div class="start">
            <ConfirmButton label={tt().start} question={tt().startSure} onConfirm={() => act({ type: 'start' })} />
          </div>
        )}
        {phase === 'playing' && (
          <button class={paused ? 'primary' : ''} onClick={() => act({ type: paused ? 'resume' : 'pause' })}>
            {paused ? tt().resume : tt().pause}
          </button>
        )}
        <ConfirmButton label={tt().end} question={tt().endSure} onConfirm={() => act({ type: 'end' })} />
      </div>
      {phase === 'playing' && <p class="small">{tt().pauseMeans}</p>}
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
      <summary>{tt().settleWhich}</summary>
      <Choice
        label={tt().game}
        value={game ? id : ''}
        options={['', ...games.keys()]}
        names={(option) => (option ? wordPair(games.get(option)!, entrants) : tt().choose)}
        onChange={setId}
      />
      {game && (
        <>
          <Choice
            label={tt().result}
            value={outcome}
            options={[...results.keys()]}
            names={(index) => wordResult(results[index], entrants)}
            onChange={setOutcome}
          />
          <ConfirmButton
            label={tt().settle}
            question={tt().settleSure(wordResult(results[outcome], entrants))}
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
      <summary>{tt().removeWhom}</summary>
      <Choice
        label={t().club.player}
        value={chosen ? id : ''}
        options={['', ...entrants.keys()]}
        names={(option) => entrants.get(option)?.name ?? tt().choose}
        onChange={setId}
      />
      {chosen && (
        <ConfirmButton
          label={tt().remove}
          question={tt().removeSure(wordEntrant(chosen))}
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
      <summary>{tt().ownLink}</summary>
      <p class="small">{tt().ownLinkWarning}</p>
      <button onClick={() => setShown(!shown)}>{shown ? tt().hideLink : tt().showLink}</button>
      {shown && <ShareLink link={link} />}
      {shown && <QrCode text={link} />}
    </details>
  );
}
