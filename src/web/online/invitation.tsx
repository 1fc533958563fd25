import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OnlineGame } from '../../play/online/online-game.js';
import type { TableView } from '../../protocol/wire.js';
import { wordStakes } from '../../words/online.js';
import { rulesIntroduced } from '../battle/rules-line.js';
import { QrCode, ShareLink } from '../controls/share.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { client } from './client.js';
import { Players } from './seated-players.js';
import { useRequest } from './use-request.js';

/** How often an invitation is checked, in milliseconds. */
const REFRESH = 3000;

/** What the host sends. */
export function Invitation({ link }: { link: string }): VNode {
  return (
    <div class="card invitation">
      <div>
        <p>{t().sendLink}</p>
        <ShareLink link={link} />
      </div>
      <figure>
        <QrCode text={link} />
        <figcaption class="small">{t().scanCode}</figcaption>
      </figure>
    </div>
  );
}

/** Asks whoever opens the link whether to play or to watch. */
export function PlayOrWatch({ game, view, free }: { game: OnlineGame; view: TableView; free: boolean }): VNode {
  const { send, complaint } = useRequest();
  useEffect(() => {
    const timer = setInterval(() => void game.lookAgain(), REFRESH);
    return () => clearInterval(timer);
  }, []);
  const invitation = view.listed ? t().name.challenge : t().invited;
  return (
    <div class="lone card play-or-watch">
      <Scene>
        <h1>{free ? invitation : t().underWay}</h1>
      </Scene>
      <div class="card-body">
        <Players table={view} waiting={view.phase === 'waiting'} />
        <p class="small">{rulesIntroduced(view.rules) + (view.clock ? ` · ${t().perMove(view.clock)}` : '')}</p>
        {free && <p class="small">{wordStakes(t(), client.offered(view))}</p>}
        {free && (
          <button class="primary large" onClick={() => send(() => game.play())}>
            {t().takeSeat}
          </button>
        )}
        <button onClick={() => void game.watch()}>{t().watch}</button>
        {view.listed && !free && (
          <a class="button primary" href="#/lobby">
            {t().club.lobby}
          </a>
        )}
        <p class="complaint" role="alert">
          {complaint}
        </p>
      </div>
    </div>
  );
}
