import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Participant } from '../../game/record.js';
import { History } from '../../play/history.js';
import { rivalIn } from '../../play/statistics.js';
import { outcomeFor } from '../../play/tally.js';
import { otherSeat } from '../../game/shot.js';
import type { GameSummary } from '../../storage/games.js';
import { wordParticipant } from '../../words/game.js';
import { startWorker } from '../background.js';
import { storedRivalIn } from '../../play/stored-match.js';
import { pathOf } from '../battle/start.js';
import { rulesName } from '../battle/rules-line.js';
import { ConfirmButton } from '../controls/buttons.js';
import { Icon } from '../controls/icon.js';
import { Scene } from '../controls/scene.js';
import { BegunList, begunOnline } from '../home/begun-list.js';
import { puzzleItems } from '../home/puzzle-rows.js';
import { t } from '../language.js';
import { games, mayBeCleared, store } from '../store.js';
import { downloadGame, Files } from './files.js';
import { Statistics } from './statistics.js';
import './history.css';

const BADGES = { won: 'cup', lost: 'wreck', unfinished: 'target', finished: 'people', drawn: 'people' } as const;

/** It outlasts the screen, so that the way back from a game leads to the same page. */
const history = new History(store);

export function HistoryScreen(): VNode {
  const isEmpty = history.listed.value.length === 0;
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLUListElement>(null);

  useEffect(() => {
    if (history.unrated.value.length === 0) return;
    const { remote, stop } = startWorker();
    void history.rate((record, seat) => remote.skillIn(record, seat));
    return stop;
  }, [history.unrated.value.length > 0]);

  function turnTo(page: number): void {
    history.turnTo(page);
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  }

  /** The keyboard goes on to a neighbour, since the button that had it is gone. */
  function remove(id: string, place: number): void {
    const rows = list.current?.querySelectorAll('li');
    const neighbour = (rows?.[place + 1] ?? rows?.[place - 1])?.querySelector('a') ?? heading.current;
    void games.remove(id);
    neighbour?.focus();
  }

  return (
    <div class="history">
      <div class="status">
        <h1 ref={heading} tabIndex={-1}>
          {t().pastGames}
        </h1>
        <Files history={history} />
      </div>
      {!isEmpty && mayBeCleared.value && <p class="small">{t().storage.mayBeCleared}</p>}
      <BegunList title={t().onlineGames} items={begunOnline()} />
      {isEmpty && <NoGames />}
      <Statistics history={history} />
      <ul ref={list} class="games" tabIndex={-1}>
        {history.shown.value.map((game, place) => (
          <Entry key={game.id} game={game} onDelete={() => remove(game.id, place)} />
        ))}
      </ul>
      {history.pages.value > 1 && <Pager page={history.page.value} pages={history.pages.value} onTurn={turnTo} />}
      <BegunList title={t().puzzles} items={puzzleItems('all')} />
    </div>
  );
}

function Pager({ page, pages, onTurn }: { page: number; pages: number; onTurn: (page: number) => void }): VNode {
  return (
    <div class="pager">
      <button disabled={page === 0} onClick={() => onTurn(page - 1)}>
        {t().newerGames}
      </button>
      <span>{`${page + 1} / ${pages}`}</span>
      <button disabled={page === pages - 1} onClick={() => onTurn(page + 1)}>
        {t().olderGames}
      </button>
    </div>
  );
}

function NoGames(): VNode {
  return (
    <div class="card no-games">
      <Scene />
      <div class="card-body">
        <p>{t().noGames}</p>
        <a class="button primary" href="#/">
          {t().newGame}
        </a>
      </div>
    </div>
  );
}

function Entry({ game, onDelete }: { game: GameSummary; onDelete: () => void }): VNode {
  const { record, you, played } = game;
  const path = pathOf(game);
  const date = t().format.date(played, { dateStyle: 'medium', timeStyle: 'short' });
  const skill = history.skillOf(game.id);
  const outcome = outcomeFor(you, record);
  const facts = [
    rulesName(record.rules),
    date,
    endingOf(game),
    record.hints && t().hintCount(record.hints),
    typeof skill === 'number' && `${t().skill} ${skill}`,
  ];
  return (
    <li class="card">
      <span class={`badge ${outcome}`}>
        <Icon name={BADGES[outcome]} />
      </span>
      <div>
        <b>{titleOf(game)}</b>
        <p class="small">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="buttons">
        <a class="button" href={`#/${path}`}>
          {path.startsWith('play') ? t().resume : t().review}
        </a>
        {outcome !== 'unfinished' && (
          <a class="button" href={`#/replay/${game.id}`}>
            {t().replay.title}
          </a>
        )}
        <button onClick={() => void downloadGame(game.id)}>{t().export}</button>
        <ConfirmButton label={t().delete} question={t().deleteSure} onConfirm={onDelete} />
      </div>
    </li>
  );
}

/** The result, then who was played. Of two players at one screen, or two who were watched, neither is "you". */
function titleOf(game: GameSummary): string {
  const { winner, players } = game.record;
  const outcome = t()[outcomeFor(game.you, game.record)];
  if (storedRivalIn(game) !== 'person' && !game.watched) return `${outcome} · ${wordParticipant(t(), rivalIn(game))}`;
  const result = winner === null ? outcome : t().wins(nameOrNumber(players[winner], winner));
  return `${result} · ${game.watched ? t().onlineGame : t().twoPlayers.title}`;
}

/** Who gave up, in a game that was not fought to its end. */
function endingOf(game: GameSummary): string | undefined {
  const { ending, winner, players } = game.record;
  if (winner === null || ending === 'sunk') return undefined;
  const loser = otherSeat(winner);
  const rival = storedRivalIn(game) === 'person' || game.watched ? undefined : wordParticipant(t(), rivalIn(game));
  const youOrRival = loser === game.you ? t().you : rival;
  const name = rival === undefined ? nameOrNumber(players[loser], loser) : youOrRival!;
  // The sentence stands in a list of facts, so it loses its full stop.
  return (ending === 'resigned' ? t().resigned(name) : t().forfeited(name)).replace(/[.。]$/, '');
}

function nameOrNumber(player: Participant, seat: number): string {
  return ('name' in player && player.name) || t().player(seat + 1);
}
