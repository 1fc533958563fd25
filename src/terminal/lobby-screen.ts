import type { Key } from 'node:readline';
import type { Challenge, LobbyView } from '../protocol/club.js';
import { t } from '../words/terminal.js';
import { Console } from './render/console.js';
import { shorten } from './render/layout.js';
import type { Palette } from './render/palette.js';
import { alignedRows, challengeRow, INDENT, listedGameRow } from './reports/club.js';

export type LobbyChoice =
  | { readonly type: 'accept' | 'watch'; readonly id: string }
  | { readonly type: 'machine' | 'post'; readonly id?: never };

interface Row {
  readonly text: string;
  readonly choice?: LobbyChoice;
}

/** The title above the list, and a notice and the guide below it. */
const FURNITURE = 3;

/** The lobby as a list that changes while the player chooses from it. */
export class LobbyScreen {
  /** Nothing, if the player leaves. */
  readonly chosen: Promise<LobbyChoice | undefined>;
  readonly #palette: Palette;
  readonly #isOwn: (challenge: Challenge) => boolean;
  readonly #news: readonly string[];
  readonly #console: Console;
  #settle!: (choice: LobbyChoice | undefined) => void;
  #view: LobbyView | undefined;
  #lost = false;
  /** Not a row's number: when the list changes, Enter must not take what has moved under the cursor. */
  #aim: LobbyChoice | undefined;

  constructor(palette: Palette, isOwn: (challenge: Challenge) => boolean, news: readonly string[] = []) {
    this.#news = news;
    this.#palette = palette;
    this.#isOwn = isOwn;
    this.chosen = new Promise((resolve) => (this.#settle = resolve));
    this.#console = new Console(
      (key) => this.#press(key),
      () => this.#paint(),
    );
  }

  show(view: LobbyView | undefined, lost: boolean): void {
    this.#view = view;
    this.#lost = lost;
    this.#aim ??= this.#choices()[0];
    this.#paint();
  }

  #press({ name, ctrl }: Key): void {
    const choices = this.#choices();
    const at = choices.findIndex((choice) => this.#isAimedAt(choice));
    if (name === 'q' || name === 'escape' || (ctrl && name === 'd')) return this.#leave(undefined);
    if ((name === 'return' || name === 'enter') && at >= 0) return this.#leave(choices[at]);
    if (name === 'up') this.#aim = choices[Math.max(0, at - 1)];
    if (name === 'down') this.#aim = choices[Math.min(choices.length - 1, at + 1)];
    this.#paint();
  }

  #leave(choice: LobbyChoice | undefined): void {
    this.#console.close();
    this.#settle(choice);
  }

  #isAimedAt(choice: LobbyChoice | undefined): boolean {
    return choice !== undefined && choice.type === this.#aim?.type && choice.id === this.#aim.id;
  }

  #choices(): LobbyChoice[] {
    return this.#rows().flatMap(({ choice }) => choice ?? []);
  }

  #rows(): Row[] {
    const { challenges = [], games = [], next } = this.#view ?? {};
    const open = alignedRows(challenges.map((challenge) => challengeRow(challenge, this.#isOwn(challenge))));
    const running = alignedRows(games.map(listedGameRow));
    const accepting = open.map((text, index): Row => ({ text, choice: { type: 'accept', id: challenges[index].id } }));
    const watching = running.map((text, index): Row => ({ text, choice: { type: 'watch', id: games[index].id } }));
    return [
      ...this.#news.map((text) => ({ text })),
      ...this.#section(t.club.challenges, accepting.length > 0 ? accepting : [{ text: INDENT + t.club.empty }]),
      ...this.#section(t.orElse, [
        { text: t.playMachine, choice: { type: 'machine' } },
        { text: t.club.post, choice: { type: 'post' } },
      ]),
      ...(watching.length > 0 ? this.#section(t.club.games, watching) : []),
      ...(next ? [{ text: '' }, { text: t.moreInList }] : []),
    ];
  }

  #section(heading: string, rows: readonly Row[]): Row[] {
    return [{ text: '' }, { text: this.#palette.bold(heading) }, ...rows];
  }

  #paint(): void {
    const { bold, dim, yellow } = this.#palette;
    const rows = this.#rows();
    const at = rows.findIndex(({ choice }) => this.#isAimedAt(choice));
    const room = Math.max(1, process.stdout.rows - FURNITURE);
    const first = Math.max(0, Math.min(at - (room >> 1), rows.length - room));
    const list = rows.slice(first, first + room).map((row) => this.#draw(row));
    const title = `${bold(t.club.lobby)} · ${t.tableNews[this.#lost ? 'reconnecting' : 'connected']}`;
    this.#console.paint([title, ...list, at < 0 ? yellow(t.choiceGone) : '', dim(t.lobbyGuide)]);
  }

  #draw({ text, choice }: Row): string {
    if (!choice) return text;
    const fitted = shorten(text, Math.max(1, process.stdout.columns - INDENT.length));
    return this.#isAimedAt(choice) ? `> ${this.#palette.inverse(fitted)}` : INDENT + fitted;
  }
}
