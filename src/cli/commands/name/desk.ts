import type { HeldName } from '../../../storage/node/names.js';
import { ClubApi } from '../../../play/club-api.js';
import type { ServerError } from '../../../play/server-api.js';
import { labelOf } from '../../../terminal/members.js';
import { choose } from '../../../terminal/menu.js';
import type { PaletteFlags } from '../../../terminal/render/palette.js';
import { printable } from '../../../terminal/text.js';
import { c } from '../../../words/en/club-terminal.js';
import { type ClubFlags, commandFor, quoted } from '../../club-flags.js';
import { NameStore } from '../../name-store.js';
import { print, printJson, UsageError } from '../../output.js';
import { NamedApi } from '../../server-client.js';

export interface NameFlags extends ClubFlags, PaletteFlags {
  readonly code?: boolean;
  readonly use?: string | true;
  readonly replaceCode?: boolean;
  readonly remove?: boolean;
  readonly forget?: boolean;
  readonly bot?: string | true;
  readonly yes?: boolean;
  /** Whether `server` was typed, and is not just the default. */
  readonly serverGiven: boolean;
}

/** What every task of `name` works with: one held name, its server, and the person at the terminal. */
export class Desk {
  readonly flags: NameFlags;
  readonly store: NameStore;
  readonly api: NamedApi;
  readonly club: ClubApi;

  constructor(flags: NameFlags, bot: string | undefined) {
    this.flags = flags;
    this.store = new NameStore(flags.server, bot);
    this.api = new NamedApi(this.store);
    this.club = new ClubApi(this.api);
  }

  /** For a task that needs a name. */
  held(): HeldName {
    const held = this.store.get();
    if (held) return held;
    const { server, bot } = this.store;
    const command = commandFor('name', { server });
    throw new Error(
      bot === undefined ? c.nameless(server, command) : c.noSuchBot(bot, `${command} ${quoted(bot)} --bot`),
    );
  }

  label({ name }: { name: string }): string {
    return labelOf(this.store.bot === undefined ? { name } : { name, bot: true });
  }

  /** Whether the server says that the secret kept here is worth nothing, so that losing it needs no question. */
  hasLapsed(): Promise<boolean> {
    return this.club.me().then(
      () => false,
      (error: ServerError) => error.code === 'wrong-secret',
    );
  }

  /** Returns only if the user agrees. */
  async confirm(question: string): Promise<void> {
    if (this.flags.yes) return;
    if (!process.stdin.isTTY || this.flags.json) throw new UsageError(c.needsYes(question));
    if ((await choose(printable(question), c.answers, false)) !== 'yes') throw new Error(c.unchanged);
  }

  report(data: object, lines: readonly string[]): void {
    if (this.flags.json) printJson({ server: this.store.server, ...data });
    else print(lines);
  }
}
