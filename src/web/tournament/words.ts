import { presetOf } from '../../game/rules.js';
import type { ServerError } from '../../play/online/server-api.js';
import { LONGEST_TITLE, type Standing, type Tournament, type TournamentGame } from '../../protocol/tournaments.js';
import { wordStage } from '../../words/online.js';
import { t } from '../language.js';
import { wordServerError } from '../online/client.js';
import { isolate } from '../online/players.js';

export function wordPoints(points: number): string {
  return t().format.number(points, 0, { maximumFractionDigits: 2 });
}

/** For use inside a sentence. */
export function wordEntrant(entrant: { name?: string } | undefined): string {
  return entrant?.name ? isolate(entrant.name) : t().club.noName;
}

export function wordTerms({ format, rules, clock }: Tournament): string {
  return [t().tournament.formats[format], t().presets[presetOf(rules) ?? 'custom'], t().perMove(clock)].join(' · ');
}

export function wordProgress(view: Tournament): string {
  return `${wordStage(t(), view)} · ${t().tournament.players(view.standings.length)}`;
}

/** Who has won a tournament that is over. Nobody has, without a point. */
export function wordFirst({ phase, standings }: Tournament): string | undefined {
  const first = standings.filter(({ rank, points }) => rank === 1 && points > 0);
  return phase === 'over' && first.length > 0
    ? t().tournament.first(t().format.list(first.map(wordEntrant)))
    : undefined;
}

export function wordResult(
  { winner, drawn }: Pick<TournamentGame, 'winner' | 'drawn'>,
  entrants: ReadonlyMap<string, Standing>,
): string {
  if (winner !== null) return t().wins(wordEntrant(entrants.get(winner)));
  return drawn ? t().drawn : t().tournament.bothLose;
}

export function wordPair({ players }: TournamentGame, entrants: ReadonlyMap<string, Standing>): string {
  return players.map((id) => wordEntrant(entrants.get(id))).join(' – ');
}

export function wordError(error: unknown): string {
  const { errors, closed } = t().tournament;
  const { code } = error as ServerError;
  if (['not-begun', 'tournament-over', 'not-entered', 'not-in-game', 'game-over', 'key-reused'].includes(code))
    return errors.tooLate;
  const known: Record<string, string | undefined> = {
    'unknown-tournament': errors.unknown,
    'not-found': errors.unknown,
    'tournament-full': errors.full,
    'too-few': errors.tooFew,
    'not-organiser': errors.notOrganiser,
    'bad-title': errors.badName(LONGEST_TITLE),
    begun: closed,
    removed: t().tournament.youAreOut.removed,
  };
  return known[code] ?? wordServerError(error);
}
