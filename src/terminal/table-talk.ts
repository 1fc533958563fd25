import type { SharedTable } from '../match/seat.js';
import { isLoopback } from '../protocol/links.js';
import { type Phrase, PHRASES } from '../protocol/wire.js';
import type { Surroundings } from './stages/stage.js';
import { printable } from './text.js';
import { wordRefusal, wordSide } from './wording.js';

const LOOPBACK = 'That link works only on this computer; see --host in battleship serve --help.';

const spell = (phrase: Phrase): string => phrase.replace('-', ' ');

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
    const seconds = (time: number): number => Math.max(0, Math.ceil((time - Date.now()) / 1000));
    const over = seat.view.phase === 'over';
    if (table.connection !== 'open')
      return [table.connection === 'closed' ? 'Disconnected.' : 'Connection lost; reconnecting…'];
    if (table.waiting && table.strangers) return ['Waiting for a stranger. Type machine to play the machine instead.'];
    if (table.waiting)
      return [`Waiting for a friend at ${printable(table.link)}`, ...(isLoopback(table.link) ? [LOOPBACK] : [])];
    if (table.claimAt !== undefined) {
      if (over) return ['Your opponent has left.'];
      if (seconds(table.claimAt) === 0) return ['Your opponent is gone. Type claim to take the win.'];
      return [
        `Your opponent is away. You can claim the win ${renderer.steerable ? `in ${seconds(table.claimAt)} s` : `at ${clockTime(table.claimAt)}`}.`,
      ];
    }
    if (table.rematch)
      return [table.rematch === 'asked' ? 'Waiting for your opponent to accept.' : 'Your opponent wants a rematch.'];
    if (table.deadline === undefined) return renderer.steerable ? ['Connected.'] : [];
    return [
      renderer.steerable
        ? `${seconds(table.deadline)} s left for this move.`
        : `This move is due at ${clockTime(table.deadline)}.`,
    ];
  }

  /** Passes on what was said since the last call. */
  relay({ chat }: SharedTable): void {
    const { seat, renderer, rival } = this.#around;
    const { round, you } = seat.view;
    const fresh = chat.slice(round === this.#heard.round ? this.#heard.lines : 0);
    this.#heard = { round, lines: chat.length };
    for (const line of fresh.filter(({ by }) => by === you || !this.#muted)) {
      renderer.tell(
        `${wordSide(line.by, you, rival)} said: ${printable('text' in line ? line.text : spell(line.phrase))}`,
      );
    }
  }

  /** Returns whether the entry was meant for the table. */
  async enter(table: SharedTable, entry: string): Promise<boolean> {
    const { renderer } = this.#around;
    const [, command, text] = /^(say|claim$|mute$|unmute$)\b\s*(.*)/i.exec(entry) ?? [];
    if (!command) return false;
    if (/mute/i.test(command)) {
      this.#muted = /^mute/i.test(command);
      renderer.tell(this.#muted ? 'The chat is muted.' : 'The chat is on.');
      return true;
    }
    const phrase = PHRASES.find((known) => spell(known) === text.toLowerCase());
    const done = await (/claim/i.test(command) ? table.claim() : table.say(phrase ? { phrase } : { text }));
    if (!done.ok)
      renderer.tell(
        wordRefusal(done.refusal) + (done.refusal.code === 'phrases-only' ? ` ${PHRASES.map(spell).join(', ')}.` : ''),
      );
    return true;
  }
}

function clockTime(time: number): string {
  return new Date(time).toTimeString().slice(0, 8);
}
