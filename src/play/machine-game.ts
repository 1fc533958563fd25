import { batch } from '@preact/signals-core';
import { Game } from '../game/game.js';
import { type GameRecord, makeRecord, type Participant, withMemory } from '../game/record.js';
import { accept, insist, refuse, type Result } from '../game/result.js';
import type { Rules } from '../game/rules.js';
import type { Placement } from '../game/berths.js';
import { isYourMove } from '../game/view.js';
import type { LevelName } from '../machine/levels/level.js';
import type { Memory } from '../machine/memory/format.js';
import type { Unreadable } from '../storage/format.js';
import type { Admiral } from './admiral.js';
import { forfeits, type Opponent, requireLegal } from './opponent.js';
import { LocalGame, type Saver, type Snapshot } from './local-game.js';
import type { SeatAction, SeatRefusal, SeatView } from './seat.js';
import type { Thinker } from './thinking.js';

const PLAYER = 0;
const OPPONENT = 1;

/** What a game against the machine is handed. */
export interface MachineSettings {
  readonly saver: Saver;
  readonly thinker: Pick<Thinker, 'decide'>;
  /** The opponent's seed for a game of the match, counted from 1. */
  readonly seedFor: (round: number) => string;
  /** Lets a player see their own shot land before the answer comes. */
  readonly pause?: () => Promise<void>;
  /** Needed only against that level. */
  readonly admiral?: Admiral;
  /** Needed only against a bot. */
  readonly bot?: (seed: string) => Opponent;
}

/** A person's match against a level of the machine, or a bot. The person has seat 0. */
export class MachineGame extends LocalGame {
  /** Set if the opponent is the admiral. */
  readonly admiral: Admiral | undefined;
  /** Why the admiral plays without the memory that the resumed record keeps. */
  readonly memoryTrouble: Unreadable | undefined;
  readonly #settings: MachineSettings;
  #present: PresentGame;

  constructor(snapshot: Snapshot, settings: MachineSettings) {
    super(snapshot, settings.saver);
    const { record } = snapshot;
    this.#settings = settings;
    const rival = record.players[OPPONENT];
    this.admiral = rival.kind === 'machine' && rival.level === 'admiral' ? settings.admiral : undefined;
    const memory = this.admiral?.memoryIn(record) ?? accept(undefined);
    this.memoryTrouble = memory.ok ? undefined : memory.refusal;
    this.#present = {
      ...this.#seatOpponent(rival, memory.ok ? memory.value : undefined),
      remembered: record.remembered,
      hints: record.hints ?? 0,
      hinted: record.hinted,
    };
    void this.#letOpponentMove();
  }

  /** The first game of a match. The player's fleet is placed, if `ships` are given. */
  static async begin(
    { rules, rival, ships }: { rules: Rules; rival: LevelName | 'bot'; ships?: readonly Placement[] },
    { saver, seedFor, admiral }: MachineSettings,
  ): Promise<Snapshot> {
    const game = new Game(rules);
    if (ships) insist(game.act(PLAYER, { type: 'place', ships }));
    const opponent: Participant =
      rival === 'bot' ? { kind: 'bot' } : { kind: 'machine', level: rival, seed: seedFor(1) };
    const memory = rival === 'admiral' ? await admiral?.recallForGame(rules) : undefined;
    const record = withMemory(makeRecord(game, [{ kind: 'person' }, opponent]), memory);
    return { id: saver.newId(), record, earlierWins: [0, 0] };
  }

  get view(): SeatView {
    return { ...this.viewFor(PLAYER), forfeit: this.#present.forfeit };
  }

  get failure(): Error | undefined {
    return this.#present.failure;
  }

  async act(action: SeatAction): Promise<Result<void, SeatRefusal>> {
    if (action.type === 'rematch') return this.#rematch();
    const result = this.game.act(PLAYER, action);
    if (!result.ok) return result;
    this.#present.hinted = undefined;
    this.#afterMove();
    void this.#letOpponentMove();
    return result;
  }

  noteHint(): void {
    if (this.game.phase !== 'playing' || this.#present.hinted) return;
    this.#present.hinted = true;
    this.#present.hints++;
    this.saveAndAnnounce();
  }

  override close(): void {
    super.close();
    this.#dismissOpponent();
  }

  protected record(): GameRecord {
    const { opponent, remembered, hints, hinted } = this.#present;
    const record = makeRecord(this.game, [{ kind: 'person' }, opponent.participant]);
    return withMemory({ ...record, seat: PLAYER, hints, hinted }, remembered);
  }

  async #rematch(): Promise<Result<void, SeatRefusal>> {
    const { game } = this;
    if (game.phase !== 'over') return refuse({ code: 'not-over' });
    const memory = this.admiral && (await this.admiral.recallForGame(game.rules));
    // A second press may have come while the admiral studied, or the player may have left.
    if (game !== this.game || this.closed) return accept();
    this.beginRematch();
    const { participant } = this.#present.opponent;
    const seed = this.#settings.seedFor(this.view.round);
    this.#present = this.#seatOpponent(participant.kind === 'machine' ? { ...participant, seed } : participant, memory);
    this.saveAndAnnounce();
    void this.#letOpponentMove();
    return accept();
  }

  #seatOpponent(participant: Participant, memory: Memory | undefined): PresentGame {
    const { thinker, pause, bot, seedFor } = this.#settings;
    if (participant.kind !== 'machine') return { opponent: bot!(seedFor(this.viewFor(null).round)), hints: 0 };
    const opponent: Opponent = {
      participant,
      async move(view) {
        const deciding = thinker.decide(participant.level as LevelName, participant.seed, view, memory);
        const [action] = await Promise.all([deciding, view.phase === 'playing' && pause?.()]);
        return action;
      },
    };
    return { opponent, remembered: memory, hints: 0 };
  }

  async #letOpponentMove(): Promise<void> {
    const { game } = this;
    const present = this.#present;
    while (!present.dismissed && !present.thinking && isYourMove(game.view(OPPONENT))) {
      present.thinking = true;
      try {
        const action = await present.opponent.move(game.view(OPPONENT));
        // The player may resign or walk away while the opponent thinks.
        if (present.dismissed) return;
        requireLegal(game.act(OPPONENT, action));
      } catch (error) {
        if (present.dismissed) return;
        this.#stopOpponent(error);
      }
      present.thinking = false;
      this.#afterMove();
    }
  }

  #stopOpponent(error: unknown): void {
    if (forfeits(this.#present.opponent.participant, error)) {
      this.#present.forfeit = error.message;
      this.game.act(OPPONENT, { type: 'forfeit' });
    } else {
      this.#present.failure = error instanceof Error ? error : new Error(String(error));
    }
  }

  #afterMove(): void {
    const over = this.game.phase === 'over';
    if (over || this.failure) this.#dismissOpponent();
    batch(() => {
      this.saveAndAnnounce();
      if (over) void this.admiral?.study(this.id, this.record());
    });
  }

  #dismissOpponent(): void {
    if (!this.#present.dismissed) this.#present.opponent.leave?.(this.game.view(OPPONENT));
    this.#present.dismissed = true;
  }
}

/** What lasts for one game of the match. */
interface PresentGame {
  readonly opponent: Opponent;
  /** The record keeps this until the end, so that a resumed game goes the same way. */
  readonly remembered?: unknown;
  hints: number;
  hinted?: boolean;
  thinking?: boolean;
  dismissed?: boolean;
  forfeit?: string;
  failure?: Error;
}
