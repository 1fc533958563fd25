import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { presetOf, type Rules } from '../../game/rules.js';
import { OnlineGame } from '../../play/online/online-game.js';
import type { RemoteSeat } from '../../play/online/remote-seat.js';
import type { SharedTable } from '../../play/seat.js';
import { ResignButton } from '../battle/fire-control.js';
import { playMachine } from '../battle/start.js';
import { Match, useSeat } from '../battle/match.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { later } from '../later.js';
import { ReviewScreen } from '../review/review-screen.js';
import { go, rename, replace } from '../route.js';
import { settings } from '../settings.js';
import { useSummons } from './attention.js';
import { Chat } from './chat.js';
import { client, serverSought, wordServerError } from './client.js';
import { Invitation, PlayOrWatch } from './invitation.js';
import { NotifySwitch } from './notify-switch.js';
import { gameOnScreen } from './other-games.js';
import { NameNotice } from './players.js';
import { Players } from './seated-players.js';
import { TableStatus } from './table-status.js';
import { useRequest } from './use-request.js';

const Sequel = later(async () => (await import('../tournament/player-card.js')).Sequel);

/** What a game's link opens. */
export function OnlineScreen({ id: linked }: { id: string }): VNode {
  const game = useMemo(() => new OnlineGame(client, linked), []);
  useLayoutEffect(() => {
    gameOnScreen.value = linked;
    void serverSought.then(() => game.open());
    return () => {
      gameOnScreen.value = undefined;
      void game.close();
    };
  }, []);
  return (
    <>
      <NameNotice />
      <Stage game={game} />
    </>
  );
}

function Stage({ game }: { game: OnlineGame }): VNode {
  const stage = game.stage.value;
  useLayoutEffect(() => {
    if (stage.code === 'over') replace(`review/${game.id}`);
  }, [stage]);
  if (stage.code === 'seated') return <AtTable game={game} seat={stage.seat} />;
  if (stage.code === 'asked') return <PlayOrWatch game={game} view={stage.view} free={stage.free} />;
  if (stage.code === 'failed') return <MissingScreen reason={wordServerError(stage.error)} />;
  return (
    <div class="lone">
      <h1>{t().connecting}</h1>
      <Complaint text={game.blocked.value && t().socketBlocked} />
    </div>
  );
}

function Complaint({ text }: { text: string | false | undefined }): VNode | null {
  return text ? (
    <p class="complaint" role="alert">
      {text}
    </p>
  ) : null;
}

function Afterword({ table, rules }: { table: SharedTable; rules: Rules }): VNode {
  return (
    <>
      {table.tournament && <Sequel id={table.tournament.id} />}
      <Players table={table} />
      {table.ratings && !table.tournament && (
        <a class="button" href={`#/standings/${presetOf(rules)}`}>
          {t().club.standings}
        </a>
      )}
    </>
  );
}

function AtTable({ game, seat }: { game: OnlineGame; seat: RemoteSeat }): VNode {
  useSeat(seat);
  useSummons(seat);
  const { id, view, table } = seat;
  // The review is shown at the table, since leaving it would tell the opponent that there will be no rematch.
  const [reviewed, setReviewed] = useState<string>();
  const joining = useRequest();
  useLayoutEffect(() => {
    rename(`g/${id}`);
    gameOnScreen.value = id;
  }, [id]);

  function turnToMachine(): void {
    const { rules, fleet } = game.machineInstead();
    void playMachine(rules, fleet);
  }

  function review(): void {
    void game.keepForReview().then(() => setReviewed(id));
  }

  function giveUp(): void {
    game.giveUp();
    go(table.tournament ? `t/${table.tournament.id}` : '');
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
  const toTournament = table.tournament && view.phase !== 'over' && (
    <a class="button" href={`#/t/${table.tournament.id}`}>
      {t().club.tournament}
    </a>
  );
  return (
    <Match
      game={{ id, seat }}
      rival={t().opponent}
      offered={settings.value.lastLayout}
      status={status}
      afterword={<Afterword table={table} rules={view.rules} />}
      onReview={review}
      aside={
        !table.waiting &&
        (chat || unwatch) && (
          <>
            {chat || unwatch}
            {toTournament}
          </>
        )
      }
    >
      <Complaint text={game.blocked.value && t().socketBlocked} />
      <Players table={table} waiting={table.waiting} />
      {table.waiting && table.listed && seated && <p>{t().name.listed}</p>}
      {inviting && seated && <Invitation link={table.link} />}
      {table.waiting && table.strangers && <div class="radar" />}
      {table.waiting && seated && <NotifySwitch />}
      {table.waiting && (
        <div class="buttons spread">
          {game.free && <button onClick={() => joining.send(() => game.play())}>{t().takeSeat}</button>}
          {seated && <button onClick={turnToMachine}>{t().machineInstead}</button>}
          <button onClick={giveUp}>{t().stopWaiting}</button>
        </div>
      )}
      {!table.waiting && seated && <ResignButton seat={seat} />}
      <Complaint text={joining.complaint} />
    </Match>
  );
}
