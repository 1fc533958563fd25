import type { Cell } from '../game/cell.js';
import { relabel } from '../game/lettering.js';
import type { Participant } from '../game/record.js';
import type { AnySwitch, Rules } from '../game/rules.js';
import { type Answer, otherSeat, type Report, type SeatNumber } from '../game/shot.js';
import type { Hint, Reason } from '../review/hints.js';
import type { NumberedReport } from '../play/reports.js';
import type { Seat, SeatView } from '../play/seat.js';
import type { Status } from '../play/status.js';
import type { Tally } from '../play/tally.js';
import type { Member } from '../protocol/club.js';
import type { Remark } from '../protocol/wire.js';
import type { Words } from './en.js';
import { say, type TerminalRefusal, type Wording } from './wording.js';

// One function for each kind of code that a game gives. Each takes the language to say it in.

/** What a screen calls each seat. */
export type Names = readonly string[];

/** The same words, for a player who may give the letters to the rows. The functions here still take the game's cells. */
export function lettered<Said extends Pick<Words, 'cell'>>(t: Said, letterRows: boolean): Said {
  return { ...t, cell: (cell: Cell) => relabel(cell, letterRows) };
}

export function wordRefusal<Refused extends TerminalRefusal>(
  t: { readonly refusals: Wording<Refused> } & Pick<Words, 'cell'>,
  refusal: NoInfer<Refused>,
): string {
  return say(t.refusals, 'cell' in refusal ? { ...refusal, cell: t.cell(refusal.cell) } : refusal);
}

export function wordAnswer(t: Words, { cell, outcome, ship }: Answer): string {
  const answer = `${t.cell(cell)} ${t.marks[outcome]}`;
  return ship ? `${answer} ${t.ship(ship)}` : answer;
}

/** `2 hits (Carrier, Cruiser), sunk Cruiser` */
export function wordTotals(t: Words, { hits, struck = [], sunk = [] }: Report): string {
  if (hits === 0) return t.noHits;
  const ships = (names: readonly string[]): string => t.format.list(names.map(t.ship));
  const told = struck.length > 0 ? `${t.volleyHits(hits)} (${ships(struck)})` : t.volleyHits(hits);
  return t.format.list([told, sunk.length > 0 && t.sunkShips(ships(sunk))]);
}

/** `Volley 3 · 2 hits, sunk Cruiser` */
export function wordVolley(t: Words, report: NumberedReport): string {
  return `${t.volleyNumber(report.number)} · ${wordTotals(t, report)}`;
}

/** `A1 C3 E5: 2 hits, sunk Cruiser` */
export function wordReport(t: Words, report: Report): string {
  return `${report.cells.map(t.cell).join(' ')}: ${wordTotals(t, report)}`;
}

export function wordSwitch(t: Words, name: AnySwitch, value: Rules[AnySwitch]): string {
  const phrases: Record<string, string> = t.switches[name];
  return phrases[String(value)];
}

/** How many shots a salvo has. */
export function wordVolleySize(t: Words, rules: Rules): string {
  if (rules.volley) return t.house.fixedVolley(rules.volley);
  return countsGuns(rules) ? t.house.perGun : t.switches.turns.salvo;
}

/** The size of the board, the fleet, each switch, and those house rules that are in use. */
export function wordRules(t: Words, rules: Rules): string[] {
  const { fleet } = rules;
  const inUse = (name: AnySwitch): string | undefined => (rules[name] ? wordSwitch(t, name, rules[name]) : undefined);
  return [
    `${rules.width}×${rules.height}`,
    t.shipSizes(fleet.map(({ size }) => size).join('-')),
    fleet.some(({ shape }) => shape) && t.house.shaped,
    wordSwitch(t, 'touching', rules.touching),
    inUse('diagonal'),
    rules.turns === 'salvo' ? wordVolleySize(t, rules) : wordSwitch(t, 'turns', rules.turns),
    countsGuns(rules) && t.house.gunsOf(fleet.map(({ guns = 1 }) => guns).join('-')),
    inUse('answers'),
    wordSwitch(t, 'reveal', rules.reveal),
    inUse('equalTurns'),
  ].filter((part) => typeof part === 'string');
}

function countsGuns({ turns, volley, fleet }: Rules): boolean {
  return turns === 'salvo' && !volley && fleet.some(({ guns = 1 }) => guns > 1);
}

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function wordChance(t: Words, chance: number, exact: boolean = true, digits: number = 0): string {
  const step = 0.01 / 10 ** digits;
  const percent = (share: number): string => t.format.percent(share, digits);
  if (chance === 0) return percent(0);
  if (chance < step / 2) return `<${percent(step)}`;
  if (chance < 1 && chance >= 1 - step / 2) return `>${percent(1 - step)}`;
  return exact ? percent(chance) : t.about(percent(chance));
}

export function wordHint(t: Words, hint: Hint | undefined, digits: number = 0): string {
  if (!hint) return t.allAdvisedCalled;
  const advice = t.advised(t.cell(hint.cell), wordHintChance(t, hint, digits));
  return hint.reason ? t.verdicts.both(advice, wordReason(t, hint.reason)) : advice;
}

export function wordReason(t: Words, reason: Reason): string {
  if (reason.code === 'likeliest') return t.hintReasons.likeliest;
  if (reason.code === 'follows-up') return t.hintReasons.followsUp(t.format.list(reason.hits.map(t.cell)));
  return t.hintReasons[reason.code](t.cell(reason.likelier));
}

export function wordHintChance(t: Words, { chance, exact }: Hint, digits: number): string {
  return wordChance(t, chance, exact, exact ? digits : 0);
}

export function wordTally(t: Words, { shots, accuracy }: Tally): string {
  return t.tally(shots, t.format.percent(accuracy));
}

export function wordRemark(t: Words, remark: Remark): string {
  return 'text' in remark ? remark.text : t.phrases[remark.phrase];
}

export function wordParticipant(t: Words, player: Participant): string {
  if (player.kind === 'person') return player.name ?? t.person;
  if (player.kind === 'bot') return player.name ?? t.bot;
  return player.name ?? Object.entries(t.levels).find(([level]) => level === player.level)?.[1] ?? player.level;
}

export function wordSides(t: Words, you: SeatNumber | null, rival: string): Names {
  if (you === null) return [t.player(1), t.player(2)];
  return you === 0 ? [t.you, rival] : [rival, t.you];
}

/** What to call each side: a named player by their `label`, except for the reader. */
export function namesAt({ table, view }: Seat, nameless: Names, label: (member: Member) => string): Names {
  return nameless.map((fallback, seat) => {
    const member = seat !== view.you && table?.players[seat];
    return member ? label(member) : (view.givenNames?.[seat] ?? fallback);
  });
}

/** The running score, `2½–1½`: the viewer's points first, or at a shared screen the first player's. */
export function scoreOf({ you, score, givenNames }: Pick<SeatView, 'you' | 'score' | 'givenNames'>): string {
  const withHalf = (points: number): string => String(points).replace(/^0\.5$|\.5$/, '½');
  return (you === 1 && !givenNames ? [score[1], score[0]] : score).map(withHalf).join('–');
}

/** At a shared screen it also says whose wins come first. */
export function wordScore(t: Words, view: SeatView, names: Names): string {
  const score = t.score(scoreOf(view));
  return view.givenNames ? `${score} (${names.join(' – ')})` : score;
}

export function wordStatus(t: Words, status: Status, names: Names): string {
  return say<Status>(
    {
      place: t.placeTitle,
      'awaiting-friend': t.awaitingFriend,
      'awaiting-stranger': t.awaitingStranger,
      'awaiting-players': t.awaitingPlayers,
      'awaiting-fleet': t.awaitingFleets,
      'your-turn': ({ left }) => (left === undefined ? t.yourTurn : t.shotsLeft(left)),
      aiming: ({ seat }) => t.aiming(names[seat]),
      'you-won': t.youWin,
      drawn: t.drawn,
      'no-winner': t.noWinner,
      won: ({ seat }) => t.wins(names[seat]),
    },
    status,
  );
}

/** Says that a seat has its last reply, if one has. */
export function wordLastReply(t: Words, seat: SeatNumber | undefined, you: SeatNumber | null, names: Names): string {
  if (seat === undefined) return '';
  return seat === you ? t.lastReply : t.replyDue(names[seat]);
}

/** Only the terminal runs a bot of its own, and so learns what it did wrong. */
export type EndingWords = Words & { readonly botForfeited?: (name: string, deed: string) => string };

/** How a game ended, if there is more to say than who won. */
export function wordEnding(
  t: EndingWords,
  {
    winner,
    ending,
    you,
    forfeit,
    decided,
    givenNames,
  }: Pick<SeatView, 'winner' | 'ending' | 'you' | 'forfeit' | 'decided' | 'givenNames'>,
  names: Names,
): string {
  if (decided === 'organiser') return t.byOrganiser;
  if (winner === null) return ending === 'draw' ? t.bothSunk : '';
  const loser = otherSeat(winner);
  if (ending === 'sunk') return loser === you && !givenNames ? t.wellFought : '';
  if (ending === 'resigned') return t.resigned(names[loser]);
  if (forfeit === 'time' || forfeit === 'absence') return t.forfeits[forfeit](names[loser]);
  return forfeit && t.botForfeited ? t.botForfeited(names[loser], forfeit) : t.forfeited(names[loser]);
}
