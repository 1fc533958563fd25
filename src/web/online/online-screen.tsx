import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { randomFleet } from '../../game/random-fleet.js';
import { isYourMove } from '../../game/view.js';
import { RemoteSeat } from '../../match/remote-seat.js';
import { startLocalGame } from '../battle/local-match.js';
import { Match, useSeat } from '../battle/match.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { ReviewScreen } from '../later-screens.js';
import { go, rename } from '../route.js';
import { freshRandom } from '../seeds.js';
import { settings } from '../storage/settings.js';
import { changeTable, keepFinished, noteView, tables } from '../storage/tables.js';
import { Chat } from './chat.js';
import { BlockedNotice, Connecting, Door } from './door.js';
import { Invitation } from './invitation.js';
import { LapsedNotice } from './lapsed-notice.js';
import { NotifySwitch } from './notify-switch.js';
import { Players } from './players.js';
import { api, checkName, publicAddress, serverSought, wordServerError } from './server.js';
import { TableStatus } from './table-status.js';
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
function Entrance({ id }: { id: string }): VNode {
  const [rematched, setRematched] = useState(false);
  const token = api.tokenFor(id);
  const [seeking, setSeeking] = useState(!token && !!api.secret());
  // The player's name may hold a seat that was taken on another device.
  useEffect(() => {
    const stop = (): void => setSeeking(false);
    api.findSeat(id).then(stop, stop);
  }, [id]);
  if (seeking) return <Connecting />;
  if (!token && !rematched && !tables.get(id)) return <Door id={id} onRematched={() => setRematched(true)} />;
  return <Seated key={token} id={id} watching={!token} />;
}

function Seated({ id, watching }: { id: string; watching: boolean }): VNode {
  const [seat, setSeat] = useState<RemoteSeat>();
  const [error, setError] = useState<unknown>();
  const [blocked, setBlocked] = useState(false);
  useEffect(() => {
    const connecting = serverSought.then(() => sitDown(id, watching, () => setBlocked(true)));
    connecting.then(setSeat, setError);
    connecting.catch(() => checkName());
    return () =>
      void connecting.then(
        (connected) => connected.close(),
        () => {},
      );
  }, [id]);
  if (seat) return <AtTable seat={seat} />;
  return error ? <MissingScreen reason={wordServerError(error)} /> : <Connecting blocked={blocked} />;
}

/** A fleet that waits for an opponent is not yet on the server, so it is kept here and sent again after a reload. */
async function sitDown(id: string, watching: boolean, onBlocked: () => void): Promise<RemoteSeat> {
  const seat = await RemoteSeat.connect(api, id, {
    WebSocket,
    watching,
    address: publicAddress.value,
    onView: noteView,
    onBlocked,
  });
  const ships = tables.get(id)?.fleet;
  if (ships && seat.view.phase === 'placing' && isYourMove(seat.view)) void seat.act({ type: 'place', ships });
  seat.subscribe(() => {
    const { phase, fleet } = seat.view;
    if (phase === 'placing' && fleet) changeTable(seat.id, { fleet: [...fleet] });
  });
  return seat;
}

function AtTable({ seat }: { seat: RemoteSeat }): VNode {
  useSeat(seat);
  useSummons(seat);
  const { id, view, table } = seat;
  // The review is shown at the table, since leaving it would tell the opponent that there will be no rematch.
  const [reviewed, setReviewed] = useState<string>();
  useLayoutEffect(() => rename(`g/${id}`), [id]);
  // The server closes the line of a secret that has been replaced.
  useEffect(() => {
    if (table.connection === 'closed') void checkName();
  }, [table.connection]);

  function playMachine(): void {
    if (table.strangers) changeTable(id, { givenUp: true });
    const ships = view.fleet ?? randomFleet(view.rules, freshRandom());
    go(`play/${startLocalGame(view.rules, settings.value.level, ships)}`);
  }

  function review(): void {
    keepFinished(id, view);
    setReviewed(id);
  }

  function giveUp(): void {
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
  return (
    <Match
      game={{ id, seat }}
      rival={t().opponent}
      offered={settings.value.lastLayout}
      status={status}
      afterword={<Players players={table.players} ratings={table.ratings} />}
      onReview={review}
      chat={view.you !== null && !table.waiting && <Chat id={id} table={table} you={view.you} />}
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
            <button onClick={() => void api.join(id).catch(() => {})}>{t().takeSeat}</button>
          )}
          {seated && <button onClick={playMachine}>{t().machineInstead}</button>}
          <button onClick={giveUp}>{t().stopWaiting}</button>
        </div>
      )}
    </Match>
  );
}
