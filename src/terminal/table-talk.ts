import type { SharedTable } from '../match/seat.js';
import { tableStatusOf } from '../match/status.js';
import { isLoopback } from '../protocol/links.js';
import { PHRASES } from '../protocol/wire.js';
import { t } from '../words/en/terminal.js';
import { wordRefusal, wordRemark } from '../words/game.js';
import type { Surroundings } from './stages/stage.js';
import { printable } from './text.js';

/** What an online game adds to the screen: the chat, the clock, the connection and the opponent's presence. */
export class TableTalk {
  readonly #around: Surroundings;
  #heard = { round: 0, lines: 0 };
  #muted = false;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** The state of the table. A screen that redraws counts seconds down; lines that scroll get only the news. */
  status(table: SharedTable): string[] {
    const { seat, renderer } = this.#around;
    const { news, claimIn, timeLeft } = tableStatusOf(table, seat.view, Date.now());
    const said = t.tableNews[news];
    if (claimIn === 0) return [`${said} ${t.claimNow}`];
    if (claimIn) return [`${said} ${renderer.steerable ? t.claimIn(claimIn) : t.claimAt(clockTime(table.claimAt))}`];
    if (news !== 'connected') return [said];
    if (table.waiting && table.strangers) return [t.strangerWait];
    if (table.waiting)
      return [t.friendWait(printable(table.link)), ...(isLoopback(table.link) ? [t.loopbackLink] : [])];
    if (timeLeft === undefined) return renderer.steerable ? [said] : [];
    return [renderer.steerable ? t.timeLeft(timeLeft) : t.dueAt(clockTime(table.deadline))];
  }

  /** Passes on what was said since the last call. */
  relay({ chat }: SharedTable): void {
    const { seat, renderer, names } = this.#around;
    const { round, you } = seat.view;
    const fresh = chat.slice(round === this.#heard.round ? this.#heard.lines : 0);
    this.#heard = { round, lines: chat.length };
    for (const line of fresh) {
      if (line.by === you || !this.#muted) renderer.tell(t.said(names[line.by], wordRemark(t, line)));
    }
  }

  /** Returns whether the entry was meant for the table. */
  async enter(table: SharedTable, entry: string): Promise<boolean> {
    const { renderer } = this.#around;
    const [, command, text] = /^(say|claim$|mute$|unmute$)\b\s*(.*)/i.exec(entry) ?? [];
    if (!command) return false;
    if (/mute/i.test(command)) {
      this.#muted = /^mute/i.test(command);
      renderer.tell(t.muted(this.#muted));
      return true;
    }
    const phrase = PHRASES.find((known) => t.phrases[known].toLowerCase() === text.toLowerCase());
    const remark = phrase ? { phrase } : { text };
    const done = await (/claim/i.test(command) ? table.claim() : table.say(remark));
    if (done.ok) return true;
    const phrases = done.refusal.code === 'phrases-only' ? ` ${t.format.list(Object.values(t.phrases))}.` : '';
    renderer.tell(wordRefusal(t, done.refusal) + phrases);
    return true;
  }
}

function clockTime(time: number = Date.now()): string {
  return t.format.date(time, { timeStyle: 'medium', hourCycle: 'h23' });
}
