import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isYourMove } from '../../game/view.js';
import { RemoteSeat, type RemoteSettings } from '../../play/remote-seat.js';
import type { TableView } from '../../protocol/wire.js';
import { playMachine } from '../battle/start.js';
import { Match, useSeat } from '../battle/match.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { ReviewScreen } from '../review/review-screen.js';
import { go, rename } from '../route.js';
import { settings } from '../settings.js';
import { changeTable, keepFinished, noteView, tables } from '../storage/tables.js';
import { Chat } from './chat.js';
import { BlockedNotice, Connecting, Door } from './door.js';
import { Invitation } from './invitation.js';
import { LapsedNotice } from './lapsed-notice.js';
import { NotifySwitch } from './notify-switch.js';
import { tableOnScreen } from './other-tables.js';
import { Players } from './players.js';
import { api, checkName, publicAddress, serverSought, wordServerError } from './server.js';
import { TableStatus } from './table-status.js';
import { useRequest } from './use-request.js';
import { useSummons } from './use-summons.js';

/** What a game's link opens. */
export function OnlineScreen({ id }: { id: string }): VNode {
  return (
    <>
      <LapsedNotice />
      <Entrance id={id} />
    </>
  );
}

/** A player goes to their seat, and a spectator to theirs; anyone else is asked first. */
function Entrance({ id: linked }: { id: string }): VNode {
  // A rematch or a new search moves the seat on, and the linked game may then be deleted with its ticket.
  const [id, setId] = useState(linked);
  const token = api.tokenFor(linked) ?? api.tokenFor(id);
  const [rematched, setRematched] = useState(false);
  const [seeking, setSeeking] = useState(!token && !!api.secret());
  // The player's name may hold a seat that was taken on another device.
  useEffect(() => {
    const stop = (): void => setSeeking(false);
    api.findSeat(linked).then(stop, stop);
  }, []);
  useLayoutEffect(() => {
    tableOnScreen.value = id;
    return () => (tableOnScreen.value = undefined);
  }, [id]);
  if (seeking) return <Connecting />;
  if (!token && !rematched && !tables.get(id)) return <Door id={id} onRematched={() => setRematched(true)} />;
  return <Seated key={token} id={id} watching={!token} onMove={setId} />;
}

/** Sits down once, at the game that `id` first names. From there the seat finds its own way. */
function Seated({ id, watching, onMove }: { id: string; watching: boolean; onMove: (id: string) => void }): VNode {
  const [seat, setSeat] = useState<RemoteSeat>();
  const [error, setError] = useState<unknown>();
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    const wishes = { watching, signal: leaving.signal, onBlocked: () => setBlocked(true) };
    const connecting = serverSought.then(() => sitDown(id, wishes));
    connecting.then(setSeat, setError);
    connecting.catch(() => void (leaving.signal.aborted || checkName()));
    return () => leaving.abort();
  }, []);
  if (seat) return <AtTable seat={seat} onMove={onMove} />;
  return error ? <MissingScreen reason={wordServerError(error)} /> : <Connecting blocked={blocked} />;
}

/** A spectator is shown on to a rematch only from the table, or one game that was watched would bring all its sequels. */
function noteAtTable(id: string, view: TableView): void {
  noteView(id, view);
  if (view.next && !tables.get(view.next)) changeTable(view.next, { state: 'watching', rules: view.rules });
}

/** A fleet that waits for an opponent is not yet on the server, so it is kept here and sent again after a reload. */
async function sitDown(
  id: string,
  wishes: Pick<RemoteSettings, 'watching' | 'signal' | 'onBlocked'>,
): Promise<RemoteSeat> {
  const seat = await RemoteSeat.connect(api, id, {
    ...wishes,
    WebSocket,
    address: publicAddress.value,
    onView: noteAtTable,
  });
  if (tables.get(id)?.givenUp) changeTable(id, { givenUp: false });
  const ships = tables.get(id)?.fleet;
  if (ships && seat.view.phase === 'placing' && isYourMove(seat.view)) void seat.act({ type: 'place', ships });
  seat.subscribe(() => {
    const { phase, fleet } = seat.view;
    if (phase === 'placing' && fleet) changeTable(seat.id, { fleet: [...fleet] });
  });
  return seat;
}

function AtTable({ seat, onMove }: { seat: RemoteSeat; onMove: (id: string) => void }): VNode {
  useSeat(seat);
  useSummons(seat);
  const { id, view, table } = seat;
  // The review is shown at the table, since leaving it would tell the opponent that there will be no rematch.
  const [reviewed, setReviewed] = useState<string>();
  const joining = useRequest();
  useLayoutEffect(() => {
    rename(`g/${id}`);
    onMove(id);
  }, [id]);
  // The server closes the line of a secret that has been replaced.
  useEffect(() => {
    if (table.connection === 'closed') void checkName();
  }, [table.connection]);

  function turnToMachine(): void {
    seat.walkAway();
    if (table.strangers) changeTable(id, { givenUp: true });
    playMachine(view.rules, view.fleet);
  }

  function review(): void {
    keepFinished(id, { ...view, players: table.players });
    setReviewed(id);
  }

  function giveUp(): void {
    // Or its next view would list the game again.
    seat.walkAway();
    changeTable(id, view.you === null ? { state: 'closed' } : { givenUp: true });
    go('');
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
  const seated = view.you !== null;
  const inviting = table.waiting && !table.strangers;
  const chat = view.you !== null && <Chat id={id} table={table} you={view.you} />;
  const unwatch = view.phase !== 'over' && <button onClick={giveUp}>{t().stopWatching}</button>;
  return (
    <Match
      game={{ id, seat }}
      rival={t().opponent}
      offered={settings.value.lastLayout}
      status={status}
      afterword={<Players players={table.players} ratings={table.ratings} />}
      onReview={review}
      aside={!table.waiting && (chat || unwatch)}
    >
      {seat.blocked && <BlockedNotice />}
      <Players players={table.players} waiting={table.waiting} />
      {table.waiting && table.listed && seated && <p>{t().name.listed}</p>}
      {inviting && seated && <Invitation link={table.link} />}
      {table.waiting && table.strangers && <div class="radar" />}
      {table.waiting && seated && <NotifySwitch />}
      {table.waiting && (
        <div class="buttons spread">
          {(inviting || table.listed) && !seated && (
            <button onClick={() => joining.send(() => api.join(id))}>{t().takeSeat}</button>
          )}
          {seated && <button onClick={turnToMachine}>{t().machineInstead}</button>}
          <button onClick={giveUp}>{t().stopWaiting}</button>
        </div>
      )}
      {joining.complaint && (
        <p class="complaint" role="alert">
          {joining.complaint}
        </p>
      )}
    </Match>
  );
}
