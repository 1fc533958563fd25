import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Participant } from '../../game/record.js';
import { rivalIn } from '../../play/statistics.js';
import { outcomeFor } from '../../play/tally.js';
import { wordParticipant, wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { isTwoPlayerGame, pathOf } from '../battle/local-match.js';
import { rulesName } from '../battle/rules-line.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import { Icon } from '../controls/icon.js';
import { Seascape } from '../controls/seascape.js';
import { BegunList } from '../home/begun-list.js';
import { begunOnline, puzzleItems } from '../home/begun.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { deleteGame, loadGame, type StoredGame, storedGames } from '../storage/games.js';
import { storedSkill } from '../storage/skills.js';
import { downloadEverything, downloadGame, importFile } from './files.js';
import { useSkills } from './skill.js';
import { Statistics } from './statistics.js';
import './history.css';

const BADGES = { won: 'cup', lost: 'wreck', unfinished: 'target', finished: 'people' } as const;

export function HistoryScreen(): VNode {
  const games = storedGames();
  useSkills(games);
  const [imported, setImported] = useState<AnyRefusal | 'everything'>();
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLUListElement>(null);

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    const taken = await importFile(file);
    setImported(taken.ok ? 'everything' : taken.refusal);
    const game = taken.ok && taken.value && loadGame(taken.value);
    if (game) go(pathOf(game));
  }

  /** The keyboard goes on to a neighbour, since the button that had it is gone. */
  function remove(id: string, place: number): void {
    const links = list.current?.querySelectorAll('a');
    const neighbour = links?.[place + 1] ?? links?.[place - 1] ?? heading.current;
    setImported(undefined);
    deleteGame(id);
    neighbour?.focus();
  }

  return (
    <div class="history">
      <div class="status">
        <h1 ref={heading} tabIndex={-1}>
          {t().pastGames}
        </h1>
        <p class={imported === 'everything' ? '' : 'complaint'} aria-live="polite">
          {typeof imported === 'object' ? t().importFailed(wordRefusal(t(), imported)) : imported && t().importedAll}
        </p>
        <div class="buttons">
          <label class="button">
            {t().import}
            <input
              class="unseen"
              type="file"
              accept=".json,application/json"
              onChange={({ currentTarget }) => void importFrom(currentTarget)}
            />
          </label>
          <button onClick={downloadEverything}>{t().exportAll}</button>
        </div>
      </div>
      <BegunList title={t().onlineGames} items={begunOnline()} />
      {games.length === 0 && <NoGames />}
      <Statistics games={games} />
      <ul ref={list} class="games">
        {games.map((game, place) => (
          <Entry key={game.id} game={game} onDelete={() => remove(game.id, place)} />
        ))}
      </ul>
      <BegunList title={t().puzzles} items={puzzleItems('all')} />
    </div>
  );
}

function NoGames(): VNode {
  return (
    <div class="card no-games">
      <div class="scene">
        <Seascape />
      </div>
      <div class="card-body">
        <p>{t().noGames}</p>
        <a class="button primary" href="#/">
          {t().newGame}
        </a>
      </div>
    </div>
  );
}

function Entry({ game, onDelete }: { game: StoredGame; onDelete: () => void }): VNode {
  const { record, you, played } = game;
  const path = pathOf(game);
  const date = t().format.date(played, { dateStyle: 'medium', timeStyle: 'short' });
  const skill = storedSkill(game.id);
  const outcome = outcomeFor(you, record.winner);
  const facts = [
    rulesName(record.rules),
    date,
    record.hints && t().hintCount(record.hints),
    skill !== undefined && `${t().skill} ${skill}`,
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
        <button onClick={() => downloadGame(game)}>{t().export}</button>
        <ConfirmButton label={t().delete} question={t().deleteSure} onConfirm={onDelete} />
      </div>
    </li>
  );
}

/** The result, then who was played. Of two players at one screen, or two who were watched, neither is "you". */
function titleOf(game: StoredGame): string {
  const { winner, players } = game.record;
  const outcome = t()[outcomeFor(game.you, winner)];
  if (!isTwoPlayerGame(game) && !game.watched) return `${outcome} · ${wordParticipant(t(), rivalIn(game))}`;
  const result = winner === null ? outcome : t().wins(nameOrNumber(players[winner], winner));
  return `${result} · ${game.watched ? t().onlineGame : t().twoPlayers.title}`;
}

function nameOrNumber(player: Participant, seat: number): string {
  return ('name' in player && player.name) || t().player(seat + 1);
}
