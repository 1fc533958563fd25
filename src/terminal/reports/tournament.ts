import type { ListedTournament } from '../../play/online/known-tournaments.js';
import type { Situation } from '../../play/online/tournament-situation.js';
import { findGame, markFor, opponentIn, resultFor } from '../../protocol/tournament-games.js';
import type { Act, Round, Standing, Tournament, TournamentAction, TournamentGame } from '../../protocol/tournaments.js';
import { wordStage } from '../../words/online.js';
import { t } from '../../words/terminal.js';
import { labelOf, shortLabelOf } from '../members.js';
import { flow, listed, table } from '../render/layout.js';
import { printable, rulesName } from '../text.js';
import { alignedRows, INDENT } from './club.js';

// Every field comes from a server, so whole lines are made printable, not only the names in them.

const COLUMNS = 80;

export function tournamentReport(view: Tournament, linkTo: (game: string) => string): string[] {
  const rounds = view.rounds.flatMap((round, index) => [
    '',
    t.tournament.round(index + 1),
    ...roundLines(view, round, linkTo),
  ]);
  const acts = alignedRows(view.acts.map((act) => [timeOf(act.at), wordAction(view, act)]));
  return [
    headline(view),
    termsLine(view),
    ...rounds,
    ...(acts.length > 0 ? ['', t.tournament.acts, ...acts.map((line) => INDENT + line)] : []),
    '',
    ...standingsReport(view),
  ];
}

/** `Friday · Swiss · Round 2 of 3 · Paused` */
export function headline(view: Tournament): string {
  return printable([labelOf({ name: view.name }), t.tournament.formats[view.format], wordStage(t, view)].join(' · '));
}

export function termsLine({ rules, clock }: Tournament): string {
  return printable(`${rulesName(rules)} · ${t.perMove(clock)}`);
}

export function standingsReport({ phase, standings, tieBreaks }: Tournament): string[] {
  if (standings.length === 0) return [t.tournament.nobody];
  if (phase === 'open') {
    const names = listed(standings.map((player) => labelOf(player)));
    return [
      t.tournament.players(standings.length),
      ...flow(names, COLUMNS - INDENT.length).map((line) => INDENT + line),
    ];
  }
  const head = [
    t.club.rank,
    t.club.player,
    t.tournament.points,
    ...tieBreaks.map((name) => t.tournament.tieMarks[name]),
    '',
  ];
  const rows = standings.map((player) => [
    String(player.rank),
    shortLabelOf(player),
    ...[player.points, ...player.tieBreaks].map(String),
    player.out ? t.tournament.out[player.out] : '',
  ]);
  const numbers = [0, 2, ...tieBreaks.map((_, index) => index + 3)];
  const key = tieBreaks.map((name) => [
    t.tournament.tieMarks[name],
    `${t.tournament.tieBreaks[name]}: ${t.tournament.tieHints[name]}`,
  ]);
  const keyLines = key.length > 0 ? [t.tournament.tiesBy, ...alignedRows(key).map((line) => INDENT + line)] : [];
  return [...table([head, ...rows], numbers).map(printable), ...keyLines];
}

export function knownRow({ name, phase, organises, plays }: ListedTournament): string[] {
  const roles = [organises && t.tournament.organiser, plays && t.club.player];
  return [labelOf({ name }), t.tournament.phases[phase], t.format.list(roles)];
}

export function wordAction(view: Tournament, action: TournamentAction & Pick<Act, 'name'>): string {
  if (action.type === 'remove')
    return t.tournament.removed(action.name ? labelOf({ name: action.name }) : nameIn(view, action.player));
  if (action.type !== 'settle') return t.tournament.did[action.type];
  const { players } = findGame(view, action.game)!;
  const pairing = t.pairing(nameIn(view, players[0]), nameIn(view, players[1]));
  return t.tournament.settled(pairing, scoreLine({ ...action, players }));
}

/** What a player is waiting for, and where they stand. */
export function wordSituation(view: Tournament, situation: Situation): string {
  const round = t.tournament.roundOf(view.rounds.length, view.roundsPlanned);
  const place = placeOf(view, situation.standing);
  switch (situation.code) {
    case 'waiting-for-start':
      return `${t.tournament.waiting.start} ${t.tournament.players(view.standings.length)}`;
    case 'game':
      return printable(`${round}. ${t.tournament.against(labelOf(situation.opponent))}`);
    case 'waiting':
      return t.tournamentCommand.waitingFor(situation.games) + place;
    case 'bye':
      return `${printable(round)}. ${t.tournamentCommand.bye} ${t.tournamentCommand.waitingFor(situation.games)}`;
    case 'paused':
      return t.tournament.waiting.paused + place;
    case 'eliminated':
      return `${t.tournament.youAreOut.eliminated} ${t.tournamentCommand.waitingForEnd}`;
    case 'withdrawn':
      return t.tournament.youAreOut[situation.removed ? 'removed' : 'withdrew'] + place;
    case 'over':
      return t.tournamentCommand.over + place;
    default:
      return t.tournamentCommand.noLongerIn;
  }
}

/** The name comes last, so that nothing in it can pass for the result. */
export function ownResult(view: Tournament, id: string, player: string): string | undefined {
  const game = findGame(view, id);
  if (!game?.over) return undefined;
  const how = game.decided && t.tournament.decided[game.decided];
  return t.tournamentCommand.result(game.round, resultFor(game, player), how, nameIn(view, opponentIn(game, player)));
}

function roundLines(view: Tournament, { games, byes }: Round, linkTo: (game: string) => string): string[] {
  const rows = alignedRows([
    ...games.map((game) => [
      nameIn(view, game.players[0]),
      game.over ? scoreLine(game) : ' … ',
      nameIn(view, game.players[1]),
      game.decided ? t.tournament.decided[game.decided] : '',
    ]),
    ...byes.map((player) => [nameIn(view, player), t.tournament.bye]),
  ]);
  return rows.flatMap((row, index) => {
    const game = games.at(index);
    return [INDENT + row, ...(game && !game.over ? [INDENT + INDENT + printable(linkTo(game.id))] : [])];
  });
}

function scoreLine(game: Pick<TournamentGame, 'players' | 'winner' | 'drawn'>): string {
  return game.players.map((player) => markFor(game, player)).join('–');
}

function placeOf({ standings, phase }: Tournament, standing: Standing | undefined): string {
  if (!standing || phase === 'open') return '';
  return printable(` ${t.tournament.place(standing.rank, standings.length, String(standing.points))}`);
}

function nameIn({ standings }: Tournament, id: string): string {
  const player = standings.find((standing) => standing.id === id);
  return player ? shortLabelOf(player) : t.tournamentCommand.aPlayer;
}

function timeOf(at: number): string {
  return t.format.date(at, { timeStyle: 'short', hourCycle: 'h23' });
}
