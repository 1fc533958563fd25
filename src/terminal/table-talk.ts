import type { SeatRefusal, SharedTable } from '../play/seat.js';
import { tableStatusOf } from '../play/status.js';
import { isLoopback } from '../protocol/links.js';
import { PHRASES } from '../protocol/wire.js';
import { t } from '../words/terminal.js';
import { wordRefusal, wordRemark } from '../words/game.js';
import { pairingAt, termsAt } from './members.js';
import { attempt, follow, type StageSettings, YES } from './stages/stage.js';
import { printable, rulesName } from './text.js';

/** What an online game adds to the screen: the chat, the clock, the connection and the opponent's presence. */
export class TableTalk {
  readonly #settings: StageSettings;
  #heard = { round: 0, lines: 0 };
  #introduced: (string | undefined)[] = [];
  #muted = false;
  #resigning = false;

  constructor(settings: StageSettings) {
    this.#settings = settings;
  }

  /** The state of the table, and the chat that waits for the connection. */
  status(table: SharedTable): string[] {
    const waiting = table.connection === 'open' ? [] : table.pending.filter((action) => action.type === 'chat');
    const remarks = waiting.map((remark) => printable(wordRemark(t, remark)));
    const { seat, renderer } = this.#settings;
    const terms = renderer.steerable && termsAt(seat);
    return [...this.#news(table), ...(terms ? [terms] : []), ...(remarks.length > 0 ? [t.pendingChat(remarks)] : [])];
  }

  /** A screen that redraws counts seconds down; lines that scroll get only the news. */
  #news(table: SharedTable): string[] {
    const { seat, renderer } = this.#settings;
    const { news, claimIn, timeLeft, stoppedAt } = tableStatusOf(table, seat.view, Date.now());
    const said = t.tableNews[news] + (stoppedAt === undefined ? '' : ` ${t.clockStopped(stoppedAt)}.`);
    if (news === 'rematch-begun') return [`${said} ${t.goOnTo(printable(table.nextLink ?? ''))}`];
    if (claimIn === 0) return [`${said} ${t.claimNow}`];
    if (claimIn) return [`${said} ${renderer.steerable ? t.claimIn(claimIn) : t.claimAt(clockTime(table.claimAt))}`];
    if (news !== 'connected') return [said];
    const hosting = table.waiting && seat.view.you !== null;
    if (hosting && table.listed) return [`${t.name.listed} ${t.orMachine}`];
    if (hosting && table.strangers) return [t.strangerWait(rulesName(seat.view.rules))];
    if (hosting) return [t.friendWait(printable(table.link)), ...(isLoopback(table.link) ? [t.loopbackLink] : [])];
    if (!renderer.steerable) return timeLeft === undefined ? [] : [t.dueAt(clockTime(table.deadline))];
    const state = timeLeft === undefined ? said : t.timeLeft(timeLeft);
    const pairing = pairingAt(seat);
    return [pairing ? `${pairing} · ${state}` : state];
  }

  /** Passes on what was said since the last call. */
  relay({ chat }: SharedTable): void {
    const { seat, renderer, names } = this.#settings;
    const { round, you } = seat.view;
    this.#introduce();
    const fresh = chat.slice(round === this.#heard.round ? this.#heard.lines : 0);
    this.#heard = { round, lines: chat.length };
    for (const line of fresh) {
      if (line.by === you || !this.#muted) renderer.relay(t.said(names[line.by], wordRemark(t, line)));
    }
  }

  /** Lines that scroll say once who is playing, and whether it counts. A full screen has that in its status. */
  #introduce(): void {
    const { seat, renderer } = this.#settings;
    if (renderer.steerable) return;
    const pairing = pairingAt(seat);
    const lines = [pairing && `${pairing}.`, termsAt(seat)];
    for (const line of lines) if (line && !this.#introduced.includes(line)) renderer.relay(line);
    this.#introduced = lines;
  }

  /** Returns whether the entry was meant for the table. */
  async enter(table: SharedTable, entry: string): Promise<boolean> {
    const { renderer } = this.#settings;
    if (await this.#resignEarly(table, entry.toLowerCase())) return true;
    const [, command, text] = /^(say|claim$|mute$|unmute$)\b\s*(.*)/i.exec(entry.replaceAll('\t', ' ')) ?? [];
    if (!command) return false;
    if (/mute/i.test(command)) {
      this.#muted = /^mute/i.test(command);
      renderer.tell(t.muted(this.#muted));
      return true;
    }
    const phrase = PHRASES.find((known) => t.phrases[known].toLowerCase() === text.toLowerCase());
    const remark = phrase ? { phrase } : { text };
    await follow(this.#settings, /claim/i.test(command) ? table.claim() : table.say(remark), wordTableRefusal);
    return true;
  }

  /** Resigning before the battle, which has a question of its own. Returns whether the entry was about that. */
  async #resignEarly(table: SharedTable, text: string): Promise<boolean> {
    const { seat, renderer, interactive } = this.#settings;
    const confirming = this.#resigning;
    const asking = text === 'resign' && seat.view.phase === 'placing' && seat.view.you !== null && !table.waiting;
    this.#resigning = asking && interactive;
    if (this.#resigning) renderer.tell(t.yesOrNo(t.resignSure));
    else if (asking || (confirming && YES.test(text))) await attempt(this.#settings, { type: 'resign' });
    return asking || confirming;
  }
}

function wordTableRefusal(refusal: SeatRefusal): string {
  const phrases = refusal.code === 'phrases-only' ? ` ${t.format.list(Object.values(t.phrases))}.` : '';
  return wordRefusal(t, refusal) + phrases;
}

function clockTime(time: number = Date.now()): string {
  return t.format.date(time, { timeStyle: 'medium', hourCycle: 'h23' });
}
