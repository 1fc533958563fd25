import { signal } from '@preact/signals-core';
import type { RulesRefusal } from '../game/check-rules.js';
import { replay } from '../game/record.js';
import { insist } from '../game/result.js';
import { type Rules, sameRules } from '../game/rules.js';
import { roundAfter } from '../game/score.js';
import { type SeatNumber, shotsBy } from '../game/shot.js';
import type { Pair } from '../game/view.js';
import type { LevelName } from '../machine/levels/level.js';
import type { Games } from '../storage/games.js';
import { changeSettingsIn, type Draft, draftFormat, NEW_GAME, settingsIn } from '../storage/settings.js';
import type { Collection } from '../storage/store.js';
import { Placing, type PlacingTools } from './placing.js';
import { RulesForm } from './rules-form.js';
import { storedRivalIn } from './stored-match.js';
import { dueIn, namesIn } from './two-player-game.js';

/** Something unfinished, and the way back to it. */
export interface Begun {
  readonly path: string;
  /** When it last changed, in milliseconds since 1970. */
  readonly played: number;
  /** Whether someone is waiting for the player. */
  readonly urgent?: boolean;
}

/** A game against the machine, or of two players at this screen. */
export interface BegunGame extends Begun {
  readonly rival: LevelName | 'person';
  readonly rules: Rules;
  /** The player's seat; of two players, the one whose move it is. */
  readonly seat: SeatNumber;
  readonly name?: string;
  /** Fired from that seat. */
  readonly shots: number;
  readonly task: 'place' | 'fire' | 'wait';
  /** The match so far, if this is a rematch. */
  readonly score?: Pair<number>;
}

export function begunGames(games: Games): BegunGame[] {
  return games.unfinished().flatMap((game) => {
    const { id, played, record, earlierWins } = game;
    const rival = storedRivalIn(game);
    if (!rival) return [];
    const view = insist(replay(record)).view(null);
    const seat = rival === 'person' ? dueIn(view) : 0;
    const inBattle = view.turn === seat ? 'fire' : 'wait';
    return {
      path: `play/${id}`,
      played,
      rival,
      rules: record.rules,
      seat,
      name: namesIn(record)[seat],
      shots: shotsBy(seat, record.shots).length,
      task: view.placed[seat] ? inBattle : 'place',
      score: roundAfter(earlierWins) > 1 ? earlierWins : undefined,
    };
  });
}

/** The first screen: the rules form, the one draft under the rules chosen, and the list of begun things. */
export class Home {
  readonly form: RulesForm;
  readonly #tools: PlacingTools;
  readonly #drafts: Collection<Draft>;
  /** These keep their rows until the visit ends, so that nothing moves and a slip can be taken back. */
  readonly #justDismissed = signal<readonly string[]>([]);
  #placing: Placing | undefined;

  constructor(tools: PlacingTools) {
    const { store } = tools;
    this.#tools = tools;
    this.#drafts = store.of(draftFormat);
    this.form = new RulesForm({
      get value() {
        return settingsIn(store).rules;
      },
      set value(rules) {
        void changeSettingsIn(store, { rules });
      },
    });
  }

  /** Begins a visit. A fleet that is still being arranged keeps its steps for Undo. */
  arrive(): void {
    this.#justDismissed.value = [];
    if (this.#placing?.arranged && !this.#placing.sailing) this.#placing.stops.value = 0;
    else this.#placing = undefined;
  }

  /** The last rules chosen that can be played. */
  get rules(): Rules {
    return settingsIn(this.#tools.store).rules;
  }

  get placing(): Placing {
    const obstacle = (): RulesRefusal | undefined => this.form.refusal;
    if (!this.#placing || !sameRules(this.#placing.rules, this.rules))
      this.#placing = new Placing(this.#tools, NEW_GAME, this.rules, { obstacle });
    return this.#placing;
  }

  /**
   * Begins a game for two. `begin` stores it, and answers the id of the first player's draft. What was arranged here
   * becomes that draft. A fleet that was only offered does not, since both players may have seen it.
   */
  shareScreen(begin: (rules: Rules) => string): void {
    if (this.form.refusal) return this.placing.stop();
    const { rules, placing } = this;
    const ships = placing.draft.placed;
    const id = begin(rules);
    if (!placing.arranged) return;
    void this.#drafts.set(id, { rules, ships, edited: true, played: this.#tools.now() });
    void this.#drafts.remove(NEW_GAME);
  }

  /** The layouts that are set aside. Their paths are their ids. */
  get layouts(): (Begun & Draft)[] {
    const aside = this.#drafts.entries().filter(([id, { edited }]) => edited && id.startsWith(`${NEW_GAME} `));
    return aside.map(([path, draft]) => ({ path, ...draft }));
  }

  /** Makes such a layout the draft. A fleet that was being arranged is set aside in its place. */
  openLayout(id: string): void {
    const [layout, shown] = [this.#drafts.get(id), this.#drafts.get(NEW_GAME)];
    if (!layout) return;
    void this.#drafts.set(NEW_GAME, layout);
    void this.#drafts.update(id, () => (shown?.edited ? shown : undefined));
    void changeSettingsIn(this.#tools.store, { rules: layout.rules });
  }

  /** The rows to show: first what others are waiting for, then the newest. */
  list<Row extends Begun>(begun: readonly Row[]): Row[] {
    const rows = begun.filter((row) => !this.isDismissed(row) || this.#justDismissed.value.includes(row.path));
    return rows.sort((a, b) => Number(!!b.urgent) - Number(!!a.urgent) || b.played - a.played);
  }

  /** A row stays dismissed until something happens in what it stands for, which is itself left alone. */
  isDismissed({ path, played }: Begun): boolean {
    return settingsIn(this.#tools.store).dismissed?.[path] === played;
  }

  /** Dismisses a row, or brings it back. */
  toggle(row: Begun): void {
    const dismissed = { ...settingsIn(this.#tools.store).dismissed };
    if (this.isDismissed(row)) delete dismissed[row.path];
    else dismissed[row.path] = row.played;
    this.#justDismissed.value = [...this.#justDismissed.value, row.path];
    void changeSettingsIn(this.#tools.store, { dismissed });
  }
}
