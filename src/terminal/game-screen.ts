import { Random } from '../game/random.js';
import { tidyLine } from '../game/read-cells.js';
import { otherSeat } from '../game/shot.js';
import { isYourMove } from '../game/view.js';
import { type SeatView, until } from '../play/seat.js';
import { statusOf } from '../play/status.js';
import type { TwoPlayerGame } from '../play/two-player-game.js';
import { t } from '../words/terminal.js';
import { namesAt, wordRefusal, wordStatus } from '../words/game.js';
import { helpPage } from './help.js';
import { shortLabelOf, ratingNews, rivalAt } from './members.js';
import type { Line, Question, Scene } from './render/renderer.js';
import { shotLog } from './reports/shot-log.js';
import { EndingStage } from './stages/ending-stage.js';
import { FiringStage } from './stages/firing-stage.js';
import { PassingStage } from './stages/passing-stage.js';
import { PlacingStage } from './stages/placing-stage.js';
import { isLive, type Placing, type Stage, type StageSettings } from './stages/stage.js';
import { TableTalk } from './table-talk.js';

export interface ScreenSettings extends StageSettings {
  /** Who sits opposite, for the title. */
  readonly rival: string;
  readonly placing: Placing;
  /** Seeds the player's random fleets. */
  readonly seed: string;
  /** The invitation as a QR code, for while the other seat is empty. */
  readonly qrCode?: readonly string[];
}

/** How the screen was left. `machine` means that the player tired of waiting for a person; `next`, going on to a rematch. */
export type Parting = 'leave' | 'machine' | 'next';

/** A match on a terminal: it hands entries to the present stage, and scenes to the renderer. */
export class GameScreen {
  readonly #settings: ScreenSettings;
  readonly #talk: TableTalk;
  /** Rejects if the opponent fails, so that the player is not left waiting for it. */
  readonly #failure: Promise<never>;
  /** What ends the wait for an entry, besides the entry. */
  readonly #ending: readonly Promise<void>[];
  /** A player's stage outlasts the cover, with their layout or their aim. */
  readonly #stages = new Map<string, Stage>();
  #passing: { topic: string; stage: Stage } | undefined;

  constructor(settings: ScreenSettings) {
    const { seat } = settings;
    this.#settings = {
      ...settings,
      // A player may take the free seat at any time.
      get names() {
        return namesAt(seat, settings.names, shortLabelOf);
      },
    };
    this.#talk = new TableTalk(this.#settings);
    this.#ending = settings.leavesAtEnd && settings.interactive ? [until(seat, ({ phase }) => phase === 'over')] : [];
    this.#failure = until(seat, () => seat.failure !== undefined).then(() => Promise.reject(seat.failure!));
  }

  /** Plays until the player leaves or the input ends. */
  async run(): Promise<Parting> {
    const { seat, renderer, admiral } = this.#settings;
    // The last screen tells what the admiral has learnt.
    const stop = seat.subscribe(() =>
      admiral?.studying ? void admiral.catchUp().then(() => this.#show()) : this.#show(),
    );
    const ticker = seat.table && setInterval(() => this.#show(), 1000);
    try {
      for (;;) {
        const parting = await this.#step();
        if (parting) return parting;
      }
    } finally {
      stop();
      await admiral?.catchUp();
      clearInterval(ticker);
      renderer.close();
    }
  }

  async #step(): Promise<Parting | void> {
    const { seat, renderer, interactive, twoPlayers, blind, admiral, leavesAtEnd } = this.#settings;
    if (blind && twoPlayers?.screen !== 'open') {
      twoPlayers?.cover();
      twoPlayers?.uncover();
    }
    if (this.#patient && !renderer.steerable) {
      // Another person may never move, so a pipe with nothing more to say does not wait for them.
      const exhausted = seat.table && renderer.exhausted ? [renderer.exhausted()] : [];
      await Promise.race([this.#opponentDone(), ...exhausted]);
    }
    if (admiral?.studying) await admiral.catchUp();
    const stage = this.#stage;
    if (stage instanceof PlacingStage && stage.settled && isYourMove(seat.view)) return stage.enter('start');
    this.#show();
    if (seat.view.phase === 'over' && (!interactive || leavesAtEnd)) return 'leave';

    const entry = await Promise.race([renderer.read(), this.#failure, ...this.#ending]);
    if (!entry) return;
    if (entry.type === 'end') return 'leave';
    if (entry.type === 'line') return this.#enter(entry);
    return 'cell' in entry ? this.#stage.point?.(entry) : this.#stage.steer?.(entry);
  }

  async #enter(line: Line): Promise<Parting | void> {
    const { seat, renderer, palette, twoPlayers, letterRows } = this.#settings;
    const tidy = tidyLine(line.text);
    if (!tidy.ok) return renderer.tell(wordRefusal(t, tidy.refusal));
    const text = tidy.value.trim().toLowerCase();
    if (/^(quit|exit|q)$/.test(text)) return 'leave';
    if (/^(help|h|\?)$/.test(text)) return renderer.page(helpPage(palette, seat, letterRows, renderer.steerable));
    if (text === 'mouse' && renderer.switchMouse) return renderer.tell(t.mouse.switched(renderer.switchMouse()));
    if (text === 'log') return renderer.page(shotLog(seat.view, this.#settings), 'end');
    if (twoPlayers && /^name( |$)/.test(text)) return this.#rename(twoPlayers, line.text.trim().slice('name'.length));
    if (text === 'machine' && seat.table?.waiting) return 'machine';
    if (text === 'next' && seat.table?.nextLink) return 'next';
    if (seat.table && (await this.#talk.enter(seat.table, line.text.trim()))) return;
    if (this.#patient) await this.#opponentDone();
    const stale = line.topic !== undefined && line.topic !== this.#topic;
    if (!stale && !this.#idle) return this.#stage.enter(text);
    if (text) renderer.handBack?.(line.text);
    if (text && stale) renderer.tell(t.movedOn);
  }

  #rename(game: TwoPlayerGame, name: string): void {
    const seat = game.screen === 'fired' ? otherSeat(game.due) : game.due;
    if (game.view.phase === 'over' || !game.rename(seat, name)) this.#settings.renderer.tell(t.nameHow);
  }

  /** Online, a person may chat or leave while waiting. Otherwise an entry waits its turn instead of being refused. */
  get #patient(): boolean {
    return !isLive(this.#settings) && !this.#settings.twoPlayers;
  }

  /** Once the player's fleet is placed, what they type is meant for the battle. */
  get #topic(): string {
    const { seat, twoPlayers } = this.#settings;
    const { view } = seat;
    if (twoPlayers) return `${view.round} ${view.phase} ${twoPlayers.due} ${twoPlayers.screen}`;
    const phase = view.phase === 'placing' && !isYourMove(view) ? 'playing' : view.phase;
    return `${view.round} ${phase}`;
  }

  #opponentDone(): Promise<void> {
    const done = until(this.#settings.seat, (view) => isYourMove(view) || view.phase === 'over');
    return Promise.race([done, this.#failure]);
  }

  /** Whether there is nothing to ask: a spectator before the end, or a player whose fleet is waiting for the other. */
  get #idle(): boolean {
    const { view } = this.#settings.seat;
    if (this.#settings.twoPlayers) return false;
    return view.phase === 'placing' ? !isYourMove(view) : view.phase === 'playing' && view.you === null;
  }

  get #stage(): Stage {
    const { seat, twoPlayers } = this.#settings;
    if (twoPlayers && twoPlayers.screen !== 'open') {
      const topic = this.#topic;
      if (this.#passing?.topic !== topic)
        this.#passing = { topic, stage: new PassingStage(this.#settings, twoPlayers) };
      return this.#passing.stage;
    }
    this.#passing = undefined;
    const { view } = seat;
    const key = `${view.round} ${view.phase} ${view.you}`;
    const stage = this.#stages.get(key) ?? this.#stageFor(view);
    this.#stages.set(key, stage);
    return stage;
  }

  #stageFor({ phase, round, you }: SeatView): Stage {
    const { placing, seed } = this.#settings;
    const stream = you === 1 ? 'second player' : 'player';
    if (phase === 'placing') return new PlacingStage(this.#settings, placing, new Random(seed, stream, round));
    return phase === 'playing' ? new FiringStage(this.#settings) : new EndingStage(this.#settings);
  }

  #waiting(): Question {
    const { seat, names } = this.#settings;
    const { view, table } = seat;
    if (!table) return { guide: '' };
    const wait = wordStatus(t, statusOf(view, table), names);
    if (view.you === null) return { wait, guide: t.watchingGuide };
    return { wait, guide: table.waiting ? t.waitingGuide : 'say · help · resign · quit' };
  }

  #show(): void {
    const { seat, renderer, names, twoPlayers, letterRows, blind = false } = this.#settings;
    const { view, table } = seat;
    if (blind && twoPlayers?.screen !== 'open') return;
    const question = this.#idle ? this.#waiting() : this.#stage.question();
    const status = table && this.#talk.status(table);
    const qrCode = table?.waiting ? this.#settings.qrCode : undefined;
    const rival = rivalAt(seat) ?? this.#settings.rival;
    const afterword = ratingNews(seat, names);
    const scene: Scene = { view, topic: this.#topic, names, rival, status, qrCode, afterword, letterRows, ...question };
    renderer.show(twoPlayers ? sharedScene(scene, blind) : scene);
    if (table) this.#talk.relay(table);
  }
}

/** A scene as two players at one terminal see it. If they play `blind`, no ship is in it until the end. */
function sharedScene(scene: Scene, blind: boolean): Scene {
  const { view, names, prompt } = scene;
  // Both read the result, so it calls neither of them "you".
  if (view.phase === 'over' || view.you === null) return { ...scene, view: { ...view, you: null }, shared: true };
  const addressed = { ...scene, prompt: prompt && t.addressed(names[view.you], prompt), shared: true, secret: true };
  return blind ? { ...addressed, view: { ...view, fleet: undefined }, draft: undefined } : addressed;
}
