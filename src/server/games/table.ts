import { Game } from '../../game/game.js';
import { accept, refuse, type Result } from '../../game/result.js';
import { roundAfter, scoreAfter } from '../../game/score.js';
import { otherSeat, type SeatNumber } from '../../game/shot.js';
import type { Pair, Writable } from '../../game/view.js';
import type { Member, RatingChange } from '../../protocol/club.js';
import type { ChatLine, TableAction, TableRefusal, TableView } from '../../protocol/wire.js';
import { LIMITS } from '../limits.js';
import type { Dated, LaterEvent, Opening } from './events.js';

type Verdict = Result<void, TableRefusal>;

const NOBODY = [null, null] as const;

/** All that surrounds an online game: seats, clock, presence, chat and score. Like a game, it is its list of events. */
export class Table {
  readonly opening: Dated<Opening>;
  readonly presence: Pair<Presence> = [new Presence(), new Presence()];
  /** The players' names, which can change and so are no part of the events. `LiveGame` looks them up. */
  members: Pair<Member | null> = NOBODY;
  ratings: Pair<RatingChange> | null = null;
  readonly #game: Game;
  readonly #tokens: string[];
  readonly #keys: Pair<Map<string, TableAction>> = [new Map(), new Map()];
  readonly #chat: ChatLine[] = [];
  readonly #rematch = [false, false];
  #next: string | null = null;
  #forfeit: TableView['forfeit'] = null;
  #players: Pair<string | null>;
  #withdrawn = false;
  #justEnded = false;
  #length = 1;
  #turnBegan: number;
  #lastActive: number;

  constructor(opening: Dated<Opening>) {
    this.opening = opening;
    this.#game = new Game(opening.rules, opening.first);
    this.#tokens = [...opening.tokens];
    this.#players = opening.players ?? NOBODY;
    this.#turnBegan = opening.at;
    this.#lastActive = opening.at;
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

  get deadline(): number | null {
    if (this.opening.clock === null || this.phase === 'waiting' || this.phase === 'over') return null;
    const least = this.phase === 'placing' ? LIMITS.placing : 0;
    return this.#turnBegan + Math.max(this.opening.clock * 1000, least);
  }

  /** When the game may be removed. A host who waits with a socket open keeps putting it off. */
  expiry(now: number): number {
    if (this.phase === 'over') return this.#lastActive + LIMITS.finishedKept;
    if (this.phase !== 'waiting') return this.#lastActive + LIMITS.unfinishedKept;
    const [host] = this.presence;
    const lastSeen = host.nodes.size > 0 ? now : (host.goneSince ?? this.#lastActive);
    return lastSeen + LIMITS.unfinishedKept;
  }

  /** The seat that has run out of time. If neither has placed, the one that would have fired first. */
  late(now: number): SeatNumber | undefined {
    if (now < (this.deadline ?? Infinity)) return undefined;
    const { turn, placed, first } = this.#game.view(null);
    if (turn !== null) return turn;
    return placed[first] ? otherSeat(first) : first;
  }

  /** Whether a key is new, or was used before for this very action, or for another. */
  keyUse(seat: SeatNumber, key: string, action: TableAction): 'new' | 'same' | 'other' {
    const earlier = this.#keys[seat].get(key);
    if (earlier === undefined) return 'new';
    return JSON.stringify(earlier) === JSON.stringify(action) ? 'same' : 'other';
  }

  /** The house rules. They are apart from `apply`, so that changing them can never spoil a stored game. */
  permits(event: LaterEvent, now: number): Verdict {
    if (event.type === 'join' || event.type === 'withdraw') {
      return this.phase === 'waiting' && !this.#withdrawn ? accept() : refuse({ code: 'seat-taken' });
    }
    if (event.type !== 'act') return accept();
    if (this.phase === 'waiting') return refuse({ code: 'no-opponent' });
    const { seat, action } = event;
    const claimable = this.#claimableAt(otherSeat(seat));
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
        break;
      }
      case 'join':
        this.#tokens.push(event.token);
        if (event.player) this.#players = [this.#players[0], event.player];
        // A host who left while waiting has the whole grace period from now.
        this.presence[0].restartGrace(event.at);
        this.#turnBegan = event.at;
        this.#lastActive = event.at;
        break;
      case 'timeout':
        this.#disqualify(event.seat, 'time');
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
    this.#justEnded = this.phase === 'over' && before !== 'over';
    this.ratings ??= event.ratings ?? null;
    this.#length++;
    return accept();
  }

  view(you: SeatNumber | null, now: number): TableView {
    const view = this.#game.view(you);
    const { earlierWins, strangers, listed = false, clock } = this.opening;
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
      score: scoreAfter(earlierWins, view.winner),
      players: this.members,
      ratings: this.ratings,
      strangers,
      listed,
      clock,
      deadline: this.deadline,
      away: [this.#claimableAt(0), this.#claimableAt(1)] as const,
      forfeit: this.#forfeit,
      rematch: [this.#rematch[0], this.#rematch[1]] as const,
      next: this.#next,
      withdrawn: this.#withdrawn,
      chat: you === null ? undefined : [...this.#chat],
    };
    if (view.fleet) whole.fleet = view.fleet;
    if (view.fleets) whole.fleets = view.fleets;
    return whole;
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
      default: {
        const acted = this.#game.act(seat, action);
        if (acted.ok && this.#game.phase === 'playing') this.#turnBegan = at;
        return acted;
      }
    }
  }

  #disqualify(seat: SeatNumber, reason: 'time' | 'absence'): Verdict {
    const ended = this.#game.act(seat, { type: 'forfeit' });
    if (ended.ok) this.#forfeit = reason;
    return ended;
  }

  #claimableAt(absentee: SeatNumber): number | null {
    const since = this.presence[absentee].goneSince;
    return since === null ? null : since + this.opening.grace;
  }
}

/** Whether one seat is connected, and through which nodes. */
class Presence {
  readonly #nodes = new Set<string>();
  #arrivals = 0;
  #leftAt: number | null = null;

  get nodes(): ReadonlySet<string> {
    return this.#nodes;
  }

  get arrivals(): number {
    return this.#arrivals;
  }

  /** `null` while connected, and for a program that only ever uses HTTP. */
  get goneSince(): number | null {
    return this.#nodes.size > 0 ? null : this.#leftAt;
  }

  arrive(node: string): void {
    this.#nodes.add(node);
    this.#arrivals++;
  }

  leave(node: string, at: number): void {
    this.#nodes.delete(node);
    this.#leftAt = at;
  }

  /** An absence, if there is one, counts from this time instead. */
  restartGrace(at: number): void {
    if (this.#leftAt !== null) this.#leftAt = at;
  }
}
