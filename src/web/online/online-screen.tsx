import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomFleet } from '../../game/random-fleet.js';
import { RemoteSeat } from '../../match/remote-seat.js';
import { isLoopback } from '../../protocol/links.js';
import type { TableView } from '../../protocol/wire.js';
import { startLocalGame } from '../battle/local-match.js';
import { Match, useSeat } from '../battle/match.js';
import { rulesLine } from '../battle/rules-line.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { ShareLink } from '../controls/share-link.js';
import { t } from '../language.js';
import { ReviewScreen } from '../review/review-screen.js';
import { go, rename, replace } from '../route.js';
import { freshRandom } from '../seeds.js';
import { changeSettings, settings } from '../storage/settings.js';
import { Chat } from './chat.js';
import { api, keepFinished, publicAddress, readyFleets, wordServerError } from './server.js';
import { TableStatus } from './table-status.js';

/** What a game's link opens. A player goes to their seat; anyone else is asked first. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const [role, setRole] = useState<'play' | 'watch' | undefined>(api.tickets.get(id)?.token ? 'play' : undefined);
  return role ? <Seated id={id} watching={role === 'watch'} /> : <Door id={id} onEnter={setRole} />;
}

function Door({ id, onEnter }: { id: string; onEnter: (role: 'play' | 'watch') => void }): VNode {
  const [view, setView] = useState<TableView>();
  const [problem, setProblem] = useState('');
  const fail = (error: unknown): void => setProblem(wordServerError(error));
  useEffect(() => {
    api.look(id).then((found) => {
      if (found.phase !== 'over') return setView(found);
      keepFinished(id, found);
      replace(`review/${id}`);
    }, fail);
  }, [id]);
  if (!view) return problem ? <MissingScreen reason={problem} /> : <Connecting />;

  const free = (view.phase === 'waiting' && !view.strangers) || api.tickets.get(id)?.key;
  return (
    <div class="lone">
      <h1>{free ? t().invited : t().underWay}</h1>
      <p class="small">{rulesLine(view.rules) + (view.clock ? ` · ${t().perMove(view.clock)}` : '')}</p>
      {free && (
        <button class="primary" onClick={() => void api.join(id).then(() => onEnter('play'), fail)}>
          {t().takeSeat}
        </button>
      )}
      <button onClick={() => onEnter('watch')}>{t().watch}</button>
      <p class="complaint" role="alert">
        {problem}
      </p>
    </div>
  );
}

function Connecting(): VNode {
  return (
    <div class="lone">
      <h1>{t().connecting}</h1>
    </div>
  );
}

function Seated({ id, watching }: { id: string; watching: boolean }): VNode {
  const [seat, setSeat] = useState<RemoteSeat>();
  const [problem, setProblem] = useState('');
  useEffect(() => {
    const connecting = publicAddress.then((address) => RemoteSeat.connect(api, id, { WebSocket, watching, address }));
    connecting.then(
      (connected) => {
        const ships = readyFleets.get(id);
        if (readyFleets.delete(id) && ships) void connected.act({ type: 'place', ships });
        setSeat(connected);
      },
      (error: unknown) => setProblem(wordServerError(error)),
    );
    return () =>
      void connecting.then(
        (connected) => connected.close(),
        () => {},
      );
  }, [id]);
  if (seat) return <AtTable seat={seat} />;
  return problem ? <MissingScreen reason={problem} /> : <Connecting />;
}

function AtTable({ seat }: { seat: RemoteSeat }): VNode {
  useSeat(seat);
  const { id, view, table } = seat;
  const over = view.phase === 'over';
  // The review is shown at the table, since leaving it would tell the opponent that there will be no rematch.
  const [reviewed, setReviewed] = useState<string>();
  useEffect(() => rename(`g/${id}`), [id]);
  useEffect(() => {
    if (over) keepFinished(id, view);
    if (view.you !== null) changeSettings({ onlineGame: over ? undefined : id });
  }, [over, view.round]);

  function playMachine(): void {
    if (table.strangers) changeSettings({ onlineGame: undefined });
    go(
      `play/${startLocalGame(view.rules, settings.value.level, view.fleet ?? randomFleet(view.rules, freshRandom()))}`,
    );
  }

  const status = <TableStatus table={table} view={view} />;
  if (reviewed === id) {
    return (
      <ReviewScreen id={id}>
        {status}
        <button onClick={() => setReviewed(undefined)}>{t().backToGame}</button>
      </ReviewScreen>
    );
  }
  return (
    <Match
      seat={seat}
      rival={t().opponent}
      offered={settings.value.lastLayout}
      status={status}
      onReview={() => setReviewed(id)}
    >
      {table.waiting && !table.strangers && view.you !== null && (
        <>
          <p>{t().sendLink}</p>
          <ShareLink link={table.link} />
          {isLoopback(table.link) && <p class="small">{t().loopback}</p>}
        </>
      )}
      {table.waiting && view.you !== null && <button onClick={playMachine}>{t().machineInstead}</button>}
      {!table.waiting && view.you !== null && <Chat table={table} you={view.you} />}
    </Match>
  );
}
