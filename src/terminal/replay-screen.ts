import { effect } from '@preact/signals-core';
import type { Key } from 'node:readline';
import { otherSeat, type SeatNumber } from '../game/shot.js';
import { lastReplyIn } from '../game/view.js';
import { watersOf } from '../play/picture.js';
import type { Replay } from '../play/replay.js';
import { tallyOf } from '../play/tally.js';
import { type Names, wordLastReply, wordTally } from '../words/game.js';
import { wordCall, wordPlayers, wordResult } from '../words/replay.js';
import { t } from '../words/terminal.js';
import { shortLabelOf } from './members.js';
import { Board } from './render/board.js';
import { Console } from './render/console.js';
import { shipsAfloat } from './render/fleet-lists.js';
import { flow, listed, padEnd, shorten, sideBySide, widthOf, wrap } from './render/layout.js';
import type { Palette } from './render/palette.js';
import { Scale } from './render/scale.js';
import { printable, rulesLine, wordsFor } from './text.js';

/** How many steps Page Up and Page Down take. */
const LEAP = 10;
/** Lines that the screen needs besides the rules and the boards' rows. */
const FURNITURE = 12;
/** In columns: the slider, and text that has no window. */
const SLIDER = 40;
const PLAIN = 80;

/** A replay on a terminal: a steady screen with keys, or the whole game as lines. */
export class ReplayScreen {
  readonly #replay: Replay;
  readonly #palette: Palette;
  readonly #letterRows: boolean;
  readonly #words: typeof t;
  readonly #names: Names;

  constructor(replay: Replay, palette: Palette, letterRows: boolean = false) {
    this.#replay = replay;
    this.#palette = palette;
    this.#letterRows = letterRows;
    this.#words = wordsFor({ letterRows });
    this.#names = wordPlayers(t, replay.record, (name) => shortLabelOf({ name }));
  }

  /** Every call, then the last position and the result. */
  transcript(): string[] {
    const { calls, record } = this.#replay;
    this.#replay.goTo(calls.length);
    const log = calls.map((call, index) => `${index + 1}. ${wordCall(this.#words, call, this.#names)}`);
    const boards = this.#boards(this.#replay.shooters, true, PLAIN).map((line) => line.trimEnd());
    const parts = [[this.#title(), rulesLine(record.rules).join(' ')], log, boards, this.#result()];
    return parts.filter((part) => part.length > 0).flatMap((part, index) => (index > 0 ? ['', ...part] : part));
  }

  /** Plays until the viewer quits. */
  async run(): Promise<void> {
    let quit = (): void => undefined;
    const paint = (): void => screen.paint(this.#lines(process.stdout.columns, process.stdout.rows));
    const screen = new Console((key) => (isQuit(key) ? quit() : this.#press(key)), paint);
    this.#replay.play();
    const stop = effect(paint);
    await new Promise<void>((resolve) => (quit = resolve));
    stop();
    this.#replay.pause();
    screen.close();
  }

  #press({ name, sequence = '' }: Key): void {
    const replay = this.#replay;
    const steps = { left: -1, right: 1, pageup: -LEAP, pagedown: LEAP, home: -Infinity, end: Infinity };
    if (name === 'space' || name === 'return') replay.toggle();
    else if (name && name in steps) replay.step(steps[name as keyof typeof steps]);
    else if (name === 'up' || sequence === '+' || sequence === '=') replay.shiftSpeed(1);
    else if (name === 'down' || sequence === '-') replay.shiftSpeed(-1);
    else if (/^\d$/.test(sequence)) replay.goTo(Math.round((replay.calls.length * Number(sequence)) / 10));
  }

  /** A small window loses the rules, then the lists of ships, then the board that was not fired at. */
  #lines(columns: number, rows: number): string[] {
    const { shooters, lastCall, record } = this.#replay;
    const rules = flow(rulesLine(record.rules), columns);
    const head = [this.#palette.bold(shorten(this.#title(), columns))];
    // Decided by the window alone, so that the boards stay still as the news grows and shrinks.
    if (rules.length + record.rules.height + FURNITURE <= rows) head.push(...rules);
    const news = this.#news().flatMap((line) => wrap(line, columns));
    const foot = [...news, this.#slider(columns), ...flow(t.replayKeys, columns).map(this.#palette.dim)];
    const room = Math.max(0, rows - head.length - foot.length);
    const scale = Scale.fitting(record.rules, { columns, rows });
    const one = this.#boards([lastCall?.by ?? record.first], false, columns, scale);
    const layouts = [...[true, false].map((withLists) => this.#boards(shooters, withLists, columns, scale)), one];
    const fitting = layouts.find((lines) => lines.length <= room && widthOf(lines) <= columns);
    const body = fitting ?? [t.enlargeWindow, ...one];
    return [...head, ...Array.from({ length: room }, (_, row) => body[row] ?? ''), ...foot].slice(-rows);
  }

  #title(): string {
    const [one, other] = this.#names;
    return `${t.banner} ${t.replay.title.toLowerCase()}: ${this.#replay.shooters.length > 1 ? t.pairing(one, other) : one}`;
  }

  #boards(shooters: readonly SeatNumber[], withLists: boolean, columns: number, scale: Scale = Scale.SMALL): string[] {
    const { view, lastCall } = this.#replay;
    const width = scale.panelWidth(view.rules, columns);
    const [left, right] = shooters.map((shooter) => {
      const picture = watersOf(view, shooter, { last: [], lit: lastCall?.by === shooter ? lastCall.cells : [] });
      const afloat = shipsAfloat(view, shooter);
      return [
        padEnd(this.#palette.bold(shorten(t.shotsOf(this.#names[shooter]), width)), width),
        ...new Board(picture, this.#palette, scale).draw(this.#letterRows),
        ...(withLists && view.placed[otherSeat(shooter)]
          ? flow([t.afloatList, ...listed(afloat.length > 0 ? afloat : [t.none])], width)
          : []),
      ];
    });
    return right ? sideBySide(left, right, columns) : left;
  }

  #news(): string[] {
    const { view, lastCall } = this.#replay;
    const call = lastCall ? [wordCall(this.#words, lastCall, this.#names)] : [];
    if (view.phase === 'over') return [...call, ...this.#result()];
    const reply = wordLastReply(t, lastReplyIn(view), null, this.#names);
    return reply ? [...call, this.#palette.bold(reply)] : call;
  }

  #result(): string[] {
    const { view, shooters, calls } = this.#replay;
    const [verdict, how] = wordResult(t, this.#replay, this.#names);
    const tallies = shooters.map((seat) => `${this.#names[seat]}: ${wordTally(t, tallyOf(view, seat))}.`);
    return [
      `${this.#palette.bold(`${verdict}.`)} ${printable(how)}`.trimEnd(),
      calls.length > 0 ? tallies.join(' ') : t.noShots,
    ];
  }

  #slider(columns: number): string {
    const { position, calls, playing, speed } = this.#replay;
    const state = `${playing ? t.playing : t.paused} ${speed}×`.padEnd(12);
    const place = `${position}/${calls.length}`;
    const length = Math.max(0, Math.min(SLIDER, columns - 26));
    const done = calls.length > 0 ? Math.round((length * position) / calls.length) : length;
    return `${state} [${'='.repeat(done).padEnd(length, '.')}] ${place}`;
  }
}

function isQuit({ name, ctrl }: Key): boolean {
  return name === 'q' || name === 'escape' || (ctrl === true && name === 'd');
}
