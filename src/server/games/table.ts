import { Game } from '../../game/game.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { type PresetName, presetOf } from '../../game/rules.js';
import { rematchAfter, roundAfter, scoreAfter } from '../../game/score.js';
import { otherSeat, type SeatNumber, SEATS } from '../../game/shot.js';
import { lastReplyIn, type Pair, type View, type Writable } from '../../game/view.js';
import type { Member, RatingChange } from '../../protocol/club.js';
import type { ChatLine, Strength, TableAction, TableRefusal, TableView, Unrated } from '../../protocol/wire.js';
import { LIMITS } from '../limits.js';
import type { Dated, LaterEvent, Opening, Ruling } from './events.js';
import { type Forfeit, MoveClock } from './move-clock.js';
import { Presence } from './presence.js';

type Verdict = Result<void, TableRefusal>;

/** A named player as they are today. Their `generation` goes up whenever their secret is replaced. */
export interface Holder {
  readonly member: Member;
  readonly generation: number;
}

const NOBODY = [null, null] as const;

/** All that surrounds an online game: seats, clock, presence, chat and score. Like a game, it is its list of events. */
export class Table {
  readonly opening: Dated<Opening>;
  readonly preset: PresetName | undefined;
  readonly presence: Pair<Presence>;
  /** Names, secrets and ratings can change, and so are no part of the events. `LiveGame` looks them up. */
  holders: Pair<Holder | null> = NOBODY;
  strengths: Pair<Strength | null> = NOBODY;
  ratings: Pair<RatingChange> | null = null;
  readonly #game: Game;
  readonly #clock: MoveClock;
  readonly #tokens: string[];
  readonly #keys: Pair<Map<string, TableAction>> = [new Map(), new Map()];
  readonly #chat: ChatLine[] = [];
  readonly #rematch = [false, false];
  #next: string | null = null;
  #forfeit: TableView['forfeit'] = null;
  #ruling: Ruling | undefined;
  #players: Pair<string | null>;
  #generations: Pair<number>;
  #bots: Pair<boolean>;
  #fired = false;
  #withdrawn = false;
  #justEnded = false;
  #length = 1;
  #lastActive: number;

  constructor(opening: Dated<Opening>) {
    this.opening = opening;
    this.#game = new Game(opening.rules, opening.first);
    this.#tokens = [...opening.tokens];
    this.#players = opening.players ?? NOBODY;
    this.#generations = opening.generations ?? [0, 0];
    this.#bots = opening.bots ?? [false, false];
    this.preset = presetOf(opening.rules);
    const presenceOf = (seat: SeatNumber): Presence => new Presence(opening.awaited?.[seat] ? opening.at : null);
    this.presence = [presenceOf(0), presenceOf(1)];
    this.#clock = new MoveClock(this.presence, opening);
    this.#clock.start(opening.at, this.phase === 'placing');
    this.#lastActive = opening.at;
    if (opening.ruling) this.#rule(opening.ruling);
  }

  /** How many events it has taken, which is the number of the next. */
  get length(): number {
    return this.#length;
  }

  get phase(): TableView['phase'] {
    return this.#tokens.length < 2 ? 'waiting' : this.#game.phase;
  }

  get tokens(): readonly string[] {
    return this.#tokens;
  }

  /** The ids of those with names. */
  get players(): Pair<string | null> {
    return this.#players;
  }

  get hasNames(): boolean {
    return this.#players.some((id) => id !== null);
  }

  /** Whether the last event ended the game. */
  get justEnded(): boolean {
    return this.#justEnded;
  }

  get withdrawn(): boolean {
    return this.#withdrawn;
  }

  /** Which seats are programs. Seats that 1.1 stored say so only through their names. */
  get bots(): Pair<boolean> {
    return [this.#bots[0] || !!this.holders[0]?.member.bot, this.#bots[1] || !!this.holders[1]?.member.bot];
  }

  /** Why the game does not count, or `null` if it does. */
  get unrated(): Unrated | null {
    if (this.ratings) return null;
    if (!this.opening.strangers) return 'friendly';
    if (!this.preset) return 'custom-rules';
    // Once they have been looked up, a removed player is without a name too.
    const names = this.holders === NOBODY ? this.#players : this.holders;
    if (names.slice(0, this.#tokens.length).includes(null)) return 'unnamed';
    if (this.phase !== 'over') return null;
    if (this.#ruling?.decided === 'organiser') return 'organiser';
    return this.#fired ? null : 'no-shot';
  }

  /** When time will end the game, unless somebody acts, comes or goes. */
  get deadline(): number | null {
    return this.#nextForfeit()?.at ?? null;
  }

  /** When the game may be removed. A host who waits with a socket open keeps putting it off. */
  expiry(now: number): number {
    if (this.phase === 'over') return this.#lastActive + LIMITS.finishedKept;
    if (this.phase !== 'waiting') return this.#lastActive + LIMITS.unfinishedKept;
    const [host] = this.presence;
    const lastSeen = host.nodes.size > 0 ? now : (host.goneSince ?? this.#lastActive);
    return lastSeen + LIMITS.unfinishedKept;
  }

  /** The seat that time has put out. If neither has placed, the one that would have fired first. */
  late(now: number): Omit<Forfeit, 'at'> | undefined {
    const next = this.#nextForfeit();
    return next && now >= next.at ? { seat: next.seat, absent: next.absent } : undefined;
  }

  /** The event by which time ends the game, once it has. In a tournament, two who have not placed both lose. */
  timeUp(now: number): LaterEvent | undefined {
    const late = this.late(now);
    if (!late) return undefined;
    const slow = this.#clock
      .movers(this.#game.view(null))
      .filter((seat) => now >= (this.#clock.deadline(seat) ?? Infinity));
    if (this.opening.tournament && slow.length === 2) return { type: 'ruling', decided: 'time', winner: null };
    return { type: 'timeout', ...late };
  }

  /** The seat of a token's hash. A named seat's token ends with the secret under which it was given. */
  seatOfToken(hash: string): SeatNumber | undefined {
    const seat = SEATS.find((seat) => this.#tokens[seat] === hash);
    if (seat === undefined || this.#players[seat] === null) return seat;
    return this.holders[seat]?.generation === this.#generations[seat] ? seat : undefined;
  }

  /** The same players under the same terms, with the other to fire first. */
  rematchOpening(at: number): Dated<Opening> {
    return {
      ...this.opening,
      ...rematchAfter(this.#game.view(null), this.opening.earlierWins),
      tokens: this.#tokens,
      players: this.#players,
      generations: this.#generations,
      bots: this.#bots,
      awaited: [this.presence[0].usesSockets, this.presence[1].usesSockets],
      at,
    };
  }

  /** Whether a key is new, or was used before for this very action, or for another. */
  keyUse(seat: SeatNumber, key: string, action: TableAction): 'new' | 'same' | 'other' {
    const earlier = this.#keys[seat].get(key);
    if (earlier === undefined) return 'new';
    return JSON.stringify(earlier) === JSON.stringify(action) ? 'same' : 'other';
  }

  /** The table's own rules. They are apart from `apply`, so that changing them can never spoil a stored game. */
  permits(event: LaterEvent, now: number): Verdict {
    if (event.type === 'join' || event.type === 'withdraw') {
      if (this.#withdrawn) return refuse({ code: 'opponent-left' });
      return this.phase === 'waiting' ? accept() : refuse({ code: 'seat-taken' });
    }
    if (event.type !== 'act') return accept();
    if (this.phase === 'waiting') return refuse({ code: 'no-opponent' });
    const { seat, action } = event;
    const claimable = this.#clock.claimableAt(otherSeat(seat));
    switch (action.type) {
      case 'chat':
        if (this.opening.strangers && 'text' in action) return refuse({ code: 'phrases-only' });
        return this.#chat.filter(({ by }) => by === seat).length < LIMITS.chatLinesPerSeat
          ? accept()
          : refuse({ code: 'chat-full' });
      case 'claim':
        return claimable !== null && now >= claimable ? accept() : refuse({ code: 'cannot-claim' });
      case 'rematch':
        if (this.phase !== 'over') return refuse({ code: 'not-over' });
        if (claimable !== null) return refuse({ code: 'opponent-left' });
        return this.#rematch[seat] ? refuse({ code: 'already-asked' }) : accept();
      default:
        return accept();
    }
  }

  /** Takes an event. One that the game refuses changes nothing. */
  apply(event: Dated<LaterEvent>): Verdict {
    const before = this.phase;
    switch (event.type) {
      case 'act': {
        const acted = this.#act(event);
        if (!acted.ok) return acted;
        this.#keys[event.seat].set(event.key, event.action);
        this.#lastActive = event.at;
        // An action without a connection still shows that the player is there.
        this.presence[event.seat].restartGrace(event.at);
        if (this.opening.tournament) this.presence[event.seat].comeWithoutSocket();
        break;
      }
      case 'join':
        this.#tokens.push(event.token);
        if (event.player) this.#players = [this.#players[0], event.player];
        this.#generations = [this.#generations[0], event.generation ?? 0];
        this.#bots = [this.#bots[0], event.bot ?? false];
        // A host who left while waiting has the whole grace period from now.
        this.presence[0].restartGrace(event.at);
        this.#clock.start(event.at, true);
        this.#lastActive = event.at;
        break;
      case 'recheck':
        break;
      case 'timeout':
        this.#disqualify(event.seat, event.absent ? 'absence' : 'time');
        break;
      case 'ruling':
        this.#rule(event);
        break;
      case 'arrive':
        this.presence[event.seat].arrive(event.node);
        break;
      case 'leave':
        this.presence[event.seat].leave(event.node, event.at);
        break;
      case 'withdraw':
        this.#withdrawn = true;
    }
    const replying = this.opening.rules.equalTurns ? lastReplyIn(this.#game.view(null)) : undefined;
    this.#clock.excused = replying === undefined ? undefined : otherSeat(replying);
    this.#clock.notePresence(event.at);
    this.#justEnded = this.phase === 'over' && before !== 'over';
    this.ratings ??= event.ratings ?? null;
    this.#length++;
    return accept();
  }

  view(you: SeatNumber | null, now: number): TableView {
    const view = this.#gameView(you);
    const { earlierWins, strangers, listed = false, clock, tournament } = this.opening;
    const awaited = this.phase === 'waiting' ? [] : this.#clock.movers(view);
    const timed = you !== null && awaited.includes(you) ? you : awaited.at(0);
    // Field by field: this runs for each player at every move, and merging objects is slow.
    const whole: Writable<TableView> = {
      rules: view.rules,
      phase: this.phase,
      you,
      first: view.first,
      placed: view.placed,
      turn: view.turn,
      volley: view.volley,
      shots: view.shots,
      winner: view.winner,
      ending: view.ending,
      now,
      round: roundAfter(earlierWins),
      score: scoreAfter(earlierWins, view),
      players: [this.holders[0]?.member ?? null, this.holders[1]?.member ?? null],
      bots: this.bots,
      strengths: this.phase === 'over' ? NOBODY : this.strengths,
      unrated: this.unrated,
      ratings: this.ratings,
      strangers,
      listed,
      clock,
      deadline: timed === undefined ? null : this.#clock.deadline(timed),
      clockStopped: timed === undefined ? null : this.#clock.leftIfStopped(timed),
      away: [this.#clock.claimableAt(0), this.#clock.claimableAt(1)] as const,
      forfeit: this.#forfeit,
      rematch: [this.#rematch[0], this.#rematch[1]] as const,
      next: this.#next,
      withdrawn: this.#withdrawn,
      chat: you === null ? undefined : [...this.#chat],
    };
    if (view.reports) whole.reports = view.reports;
    if (view.left !== undefined) whole.left = view.left;
    if (view.fleet) whole.fleet = view.fleet;
    if (view.fleets) whole.fleets = view.fleets;
    if (tournament) {
      whole.tournament = tournament;
      const decided = this.#ruling?.decided ?? (this.#forfeit && 'time');
      if (decided) whole.decided = decided;
    }
    return whole;
  }

  /** A game knows no end without a winner, so `#gameView` takes back the one that this names. */
  #rule(ruling: Ruling): void {
    if (this.#game.act(otherSeat(ruling.winner ?? 0), { type: 'forfeit' }).ok) this.#ruling = ruling;
  }

  #gameView(you: SeatNumber | null): View {
    const view = this.#game.view(you);
    if (this.#ruling?.winner !== null) return view;
    return { ...view, winner: null, ending: this.#ruling.drawn ? 'draw' : 'forfeit' };
  }

  #act({ seat, action, next, at }: Dated<Extract<LaterEvent, { type: 'act' }>>): Verdict {
    switch (action.type) {
      case 'chat':
        this.#chat.push('text' in action ? { by: seat, text: action.text } : { by: seat, phrase: action.phrase });
        return accept();
      case 'rematch':
        this.#rematch[seat] = true;
        this.#next = next ?? null;
        return accept();
      case 'claim':
        return this.#disqualify(otherSeat(seat), 'absence');
      case 'withdraw':
        // It has an event of its own, and is too late once there is a game to act in.
        return refuse({ code: 'seat-taken' });
      default: {
        const acted = this.#game.act(seat, action);
        if (acted.ok && this.#game.phase === 'playing') this.#clock.start(at, false);
        this.#fired ||= acted.ok && action.type === 'fire';
        return acted;
      }
    }
  }

  #nextForfeit(): Forfeit | undefined {
    if (this.opening.clock === null || this.phase === 'waiting') return undefined;
    return this.#clock.next(this.#clock.movers(this.#game.view(null)));
  }

  #disqualify(seat: SeatNumber, reason: 'time' | 'absence'): Verdict {
    const ended = this.#game.act(seat, { type: 'forfeit' });
    if (ended.ok) this.#forfeit = reason;
    return ended;
  }
}
