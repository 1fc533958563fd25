import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseRecord } from '../../game/parse-record.js';
import { MAX_RECORD_SIZE } from '../../game/record.js';
import { presetOf } from '../../game/rules.js';
import { otherSeat, type Shot, shotsBy } from '../../game/shot.js';
import { outcomeFor, tallyOf } from '../../match/tally.js';
import { wordParticipant, wordRefusal } from '../../words/game.js';
import { machineOf } from '../battle/local-match.js';
import { ConfirmButton } from '../controls/confirm-button.js';
import { t } from '../language.js';
import { OnlineReturn } from '../online/online-return.js';
import { go } from '../route.js';
import { deleteGame, downloadRecord, newGameId, type PastGame, pastGames, saveGame } from '../storage/games.js';
import { settings } from '../storage/settings.js';

const rivalOf = ({ record, you }: PastGame): string => wordParticipant(t(), record.players[otherSeat(you ?? 0)]);

export function HistoryScreen(): VNode {
  const [games, setGames] = useState(() => [...pastGames()]);
  const [problem, setProblem] = useState('');
  const { onlineGame } = settings.value;

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = '';
    if (!file) return;
    if (file.size > MAX_RECORD_SIZE)
      return setProblem(t().importFailed(wordRefusal(t(), { code: 'record-too-large' })));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const record = parseRecord(legacyHookDecode(bytes, 'utf-8').replaceAll('\0', ''));
    if (!record.ok) return setProblem(t().importFailed(wordRefusal(t(), record.refusal)));
    const game = { record: record.value, you: null, earlierWins: [0, 0] } as const;
    go(`${record.value.winner === null && machineOf(game) ? 'play' : 'review'}/${saveGame(newGameId(), game)}`);
  }

  function remove(id: string): void {
    deleteGame(id);
    setGames(games.filter((game) => game.id !== id));
  }

  return (
    <div class="history">
      <div class="status">
        <h1>{t().pastGames}</h1>
        <p class="complaint" role="alert">
          {problem}
        </p>
        <label class="button">
          {t().import}
          <input
            class="unseen"
            type="file"
            accept=".json,application/json"
            onChange={({ currentTarget }) => void importFrom(currentTarget)}
          />
        </label>
      </div>
      <OnlineReturn />
      {games.length === 0 && !onlineGame && <p>{t().noGames}</p>}
      <Statistics games={games.filter(({ you, record }) => you !== null && record.winner !== null)} />
      <ul>
        {games.map((game) => (
          <Entry key={game.id} id={game.id} game={game} onDelete={() => remove(game.id)} />
        ))}
      </ul>
    </div>
  );
}

function Statistics({ games }: { games: readonly PastGame[] }): VNode | null {
  if (games.length === 0) return null;
  const rows = [...new Set(games.map(rivalOf))].map((rival) => {
    const against = games.filter((game) => rivalOf(game) === rival);
    const own = (some: readonly PastGame[]): Shot[] =>
      some.flatMap(({ record, you }) => shotsBy(you ?? 0, record.shots));
    const won = against.filter(({ record, you }) => record.winner === you);
    const sunk = won.filter(({ record }) => record.ending === 'sunk');
    return [
      rival,
      against.length,
      won.length,
      t().format.percent(tallyOf(own(against)).accuracy),
      sunk.length > 0 ? t().format.number(own(sunk).length / sunk.length, 1) : '–',
    ];
  });
  return (
    <table class="card">
      <thead>
        <tr>
          {[t().opponent, t().played, t().won, t().accuracy, t().shotsToWin].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((figure) => (
              <td>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entry({ id, game, onDelete }: { id: string; game: PastGame; onDelete: () => void }): VNode {
  const { record, you, played } = game;
  const resumable = record.winner === null && machineOf(game);
  return (
    <li class="card">
      <div>
        <b>{`${t()[outcomeFor(you, record.winner)]} · ${rivalOf(game)}`}</b>
        <p class="small">{`${t().presets[presetOf(record.rules) ?? 'custom']} · ${t().format.date(played, { dateStyle: 'medium', timeStyle: 'short' })}`}</p>
      </div>
      <div class="buttons">
        <a class="button" href={`#/${resumable ? 'play' : 'review'}/${id}`}>
          {resumable ? t().resume : t().review}
        </a>
        <button onClick={() => downloadRecord(id, record)}>{t().export}</button>
        <ConfirmButton label={t().delete} question={t().deleteSure} onConfirm={onDelete} />
      </div>
    </li>
  );
}
