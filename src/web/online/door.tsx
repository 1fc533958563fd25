import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ServerError } from '../../play/server-api.js';
import type { TableView } from '../../protocol/wire.js';
import { rulesIntroduced } from '../battle/rules-line.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { Seascape } from '../controls/seascape.js';
import { t } from '../language.js';
import { replace } from '../route.js';
import { changeTable, keepFinished } from '../storage/tables.js';
import { tickets } from '../storage/tickets.js';
import { Players } from './players.js';
import { api, wordServerError } from './server.js';

/** How often the invitation is checked, so that it does not outlast the free seat. */
const REFRESH = 3000;

/** Says why no socket opens, once that is known. */
export function BlockedNotice(): VNode {
  return (
    <p class="complaint" role="alert">
      {t().socketBlocked}
    </p>
  );
}

export function Connecting({ blocked = false }: { blocked?: boolean }): VNode {
  return (
    <div class="lone">
      <h1>{t().connecting}</h1>
      {blocked && <BlockedNotice />}
    </div>
  );
}

/** Asks a newcomer to a game whether to play or to watch. Their answer is stored, which moves the screen on. */
export function Door({ id, onRematched }: { id: string; onRematched: () => void }): VNode {
  const [view, setView] = useState<TableView>();
  const [lookError, setLookError] = useState<unknown>();
  const [joinError, setJoinError] = useState<unknown>();

  useEffect(() => {
    let wanted = true;
    function arrive(found: TableView): void {
      if (!wanted) return;
      setView(found);
      if (found.phase !== 'over') return;
      keepFinished(id, found);
      if (found.next) onRematched();
      else replace(`review/${id}`);
    }
    const look = (): void => void api.look(id).then(arrive, setLookError);
    const timer = setInterval(look, REFRESH);
    look();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [id]);
  if (!view && lookError) return <MissingScreen reason={wordServerError(lookError)} />;
  if (!view || view.phase === 'over') return <Connecting />;

  const waiting = view.phase === 'waiting';
  const taken = (joinError as ServerError | undefined)?.code === 'seat-taken';
  const open = waiting && !taken && (view.listed || !view.strangers);
  const free = open || tickets.get(id)?.key;
  const invitation = view.listed ? t().name.challenge : t().invited;
  return (
    <div class="lone card door">
      <div class="scene">
        <h1>{free ? invitation : t().underWay}</h1>
        <Seascape />
      </div>
      <div class="card-body">
        <Players players={view.players} waiting={waiting} />
        <p class="small">{rulesIntroduced(view.rules) + (view.clock ? ` · ${t().perMove(view.clock)}` : '')}</p>
        {free && (
          <button class="primary large" onClick={() => void api.join(id).catch(setJoinError)}>
            {t().takeSeat}
          </button>
        )}
        <button onClick={() => changeTable(id, { state: 'watching', rules: view.rules })}>{t().watch}</button>
        {view.listed && !free && (
          <a class="button primary" href="#/lobby">
            {t().club.lobby}
          </a>
        )}
        <p class="complaint" role="alert">
          {!!joinError && wordServerError(joinError)}
        </p>
      </div>
    </div>
  );
}
