import type { ComponentChildren, VNode } from 'preact';
import { opponentIn } from '../../protocol/tournament-games.js';
import type { Standing, Tournament, TournamentGame } from '../../protocol/tournaments.js';
import { classList } from '../controls/class-list.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { entrantsOf, gamesByPlayer, type Match, scoreIn } from './results.js';
import { wordPair, wordPoints } from './words.js';

// The parts that draw a tournament, on a phone and on a projector alike.

/** A cross-table has no more columns than this, so that 256 players make thousands of cells and not 65,000. */
const MOST_COLUMNS = 20;

export function Name({ entrant }: { entrant: Standing | undefined }): VNode {
  return <bdi class={classList('entrant', entrant && client.name.is(entrant) && 'own')}>{entrant?.name}</bdi>;
}

/** A frame for what may be wider than the screen. A keyboard can scroll it too. */
function Wide({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="scroll-frame" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

export function Entrants({ entrants }: { entrants: readonly Standing[] }): VNode {
  if (entrants.length === 0) return <p class="small">{t().tournament.nobody}</p>;
  return (
    <ul class="entrants">
      {entrants.map((entrant) => (
        <li key={entrant.id}>
          <Name entrant={entrant} />
          <Tags entrant={entrant} />
        </li>
      ))}
    </ul>
  );
}

function Tags({ entrant: { bot, out } }: { entrant: Standing }): VNode {
  return (
    <>
      {bot && <span class="tag">{t().club.bot}</span>}
      {out && <span class="tag">{t().tournament.out[out]}</span>}
    </>
  );
}

interface TableProps {
  readonly view: Tournament;
  /** Those to show. */
  readonly rows: readonly Standing[];
}

export function StandingsTable({ view: { tieBreaks, phase }, rows }: TableProps): VNode {
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th>
            <span aria-hidden="true">#</span>
            <span class="unseen">{t().club.rank}</span>
          </th>
          <th>{t().club.player}</th>
          <th>{t().tournament.points}</th>
          {tieBreaks.map((name) => (
            <th>
              <abbr title={t().tournament.tieBreaks[name]}>{t().tournament.tieMarks[name]}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <td>
              <span data-rank={phase === 'over' && row.points > 0 ? row.rank : undefined}>{row.rank}</span>
            </td>
            <th scope="row">
              <div>
                <Name entrant={row} />
                <Tags entrant={row} />
              </div>
            </th>
            <td class="points">{wordPoints(row.points)}</td>
            {row.tieBreaks.map((value) => (
              <td class="tie">{wordPoints(value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TieBreaks({ view: { tieBreaks }, brief }: { view: Tournament; brief?: boolean }): VNode | null {
  if (tieBreaks.length === 0) return null;
  return (
    <div class="tie-breaks small">
      <p>{t().tournament.tiesBy}</p>
      <ul>
        {tieBreaks.map((name) => (
          <li>
            <b>{t().tournament.tieMarks[name]}</b> {t().tournament.tieBreaks[name]}
            {!brief && ` (${t().tournament.tieHints[name]})`}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface PairingsProps {
  readonly view: Tournament;
  readonly games: readonly TournamentGame[];
  readonly byes: readonly string[];
  /** Each game leads to its table or its replay. */
  readonly linked?: boolean;
}

export function Pairings({ view, games, byes, linked }: PairingsProps): VNode {
  const entrants = entrantsOf(view);

  /** So that the game's link asks no question. */
  function watch({ id }: TournamentGame): void {
    if (!client.seats.holds(id)) client.games.change(id, { state: 'watching', rules: view.rules });
  }

  function link(game: TournamentGame): VNode {
    const live = client.seats.holds(game.id) ? t().resume : t().watch;
    const label = game.over ? t().tournament.replay : live;
    return (
      <a
        class="button"
        href={game.over ? `#/replay/online/${game.id}` : `#/g/${game.id}`}
        aria-label={`${label}: ${wordPair(game, entrants)}`}
        onClick={game.over ? undefined : () => watch(game)}
      >
        {label}
      </a>
    );
  }

  return (
    <ul class="pairings">
      {games.map((game) => (
        <li key={game.id}>
          {game.players.map((id) => (
            <p class={classList(game.winner === id && 'won')}>
              <Name entrant={entrants.get(id)} /> <b>{scoreIn(game, id) ?? '·'}</b>
            </p>
          ))}
          {linked && link(game)}
          {linked && game.decided && <span class="small">{t().tournament.decided[game.decided]}</span>}
        </li>
      ))}
      {byes.map((id) => (
        <li key={id} class="bye">
          <p>
            <Name entrant={entrants.get(id)} />
          </p>
          <p class="small">{t().tournament.bye}</p>
        </li>
      ))}
    </ul>
  );
}

/** A small round robin has a column for each opponent, and anything else one for each of the latest rounds. */
export function CrossTable({ view, rows, most = MOST_COLUMNS }: TableProps & { most?: number }): VNode {
  const { format, standings, rounds } = view;
  const lines = new Map(standings.map(({ id }, index) => [id, index + 1]));
  const square = format === 'round-robin' && standings.length <= MOST_COLUMNS;
  const skipped = square ? 0 : Math.max(0, rounds.length - most);
  const played = rounds.slice(skipped).map(gamesByPlayer);
  const heads = square ? [...lines.values()] : played.map((_, index) => skipped + index + 1);

  function byOpponent(id: string): VNode[] {
    const games = played.flatMap((round) => round.get(id) ?? []);
    return standings.map((other) => {
      if (other.id === id) return <td class="self" />;
      const game = games.find(({ players }) => players.includes(other.id));
      return <td data-score={game && scoreIn(game, id)}>{game && (scoreIn(game, id) ?? '·')}</td>;
    });
  }

  function byRound(id: string): VNode[] {
    return played.map((round, index) => {
      const game = round.get(id);
      if (!game) return <td class="tie">{rounds[skipped + index].byes.includes(id) && t().tournament.bye}</td>;
      return (
        <td data-score={scoreIn(game, id)}>
          {scoreIn(game, id) ?? '·'} <small>({lines.get(opponentIn(game, id))})</small>
        </td>
      );
    });
  }

  return (
    <>
      <Wide label={t().tournament.crossTable}>
        <table class="ranking cross">
          <thead>
            <tr>
              <th>#</th>
              <th>{t().club.player}</th>
              <th>{t().tournament.points}</th>
              {heads.map((head) => (
                <th>{square ? head : t().tournament.round(head)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <td>{lines.get(row.id)}</td>
                <th scope="row">
                  <div>
                    <Name entrant={row} />
                  </div>
                </th>
                <td class="points">{wordPoints(row.points)}</td>
                {square ? byOpponent(row.id) : byRound(row.id)}
              </tr>
            ))}
          </tbody>
        </table>
      </Wide>
      {!square && <p class="small">{t().tournament.crossKey}</p>}
    </>
  );
}

interface BracketProps {
  readonly view: Tournament;
  readonly columns: readonly (readonly Match[])[];
  /** How many rounds come before the first column. */
  readonly skipped?: number;
}

export function Bracket({ view, columns, skipped = 0 }: BracketProps): VNode {
  const entrants = entrantsOf(view);

  function line({ players, game, through }: Match, id: string | null | undefined): VNode {
    if (!id) return <p class="small">{id === null && (players.some(Boolean) ? t().tournament.bye : '–')}</p>;
    return (
      <p class={classList(through === id && 'won')}>
        <Name entrant={entrants.get(id)} /> <b>{game && (scoreIn(game, id) ?? '·')}</b>
      </p>
    );
  }

  return (
    <Wide label={t().tournament.bracket}>
      <div class="bracket">
        {columns.map((matches, index) => (
          <div>
            <p class="small">{t().tournament.round(skipped + index + 1)}</p>
            <ul>
              {matches.map((match) => (
                <li>
                  <div>{match.players.map((id) => line(match, id))}</div>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Wide>
  );
}
