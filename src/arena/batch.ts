import { randomUUID } from 'node:crypto';
import { Random } from '../game/random.js';
import { type GameRecord, makeRecord, type Participant } from '../game/record.js';
import type { Game } from '../game/game.js';
import { LIMITS, type Rules } from '../game/rules.js';
import type { Pair } from '../game/view.js';
import type { Placement } from '../game/berths.js';
import type { LevelName } from '../machine/levels/level.js';
import type { Contestant } from '../play/contestant.js';
import type { Program } from '../play/program-opponent.js';
import { botSeed } from './bot.js';
import { HABITS, type Hider, MATCH_HABITS, type PastGame } from './habits.js';
import type { BotProgram } from './launch.js';
import { MachineContestant } from './machine-contestant.js';
import { asWholeGame, duel, type Scorecard, shootAt } from './referee.js';
import { matchOf, openingOf, type Schedule } from './schedule.js';
import { isMatchHabit, type MatchHabitName, type StyleName } from './style-names.js';

export type Entrant = ({ readonly level: LevelName } | BotProgram) & { readonly name: string };

/** A run of games with everything needed to play it, on any thread. A game depends only on the seed and its number. */
export interface Batch extends Schedule {
  readonly rules: Rules;
  readonly seed: string;
  readonly style: StyleName | MatchHabitName;
  /** One to shoot at drawn fleets, or two to play each other. */
  readonly entrants: readonly Entrant[];
  readonly keepRecords: boolean;
}

export interface PlayedGame {
  readonly number: number;
  readonly scorecards: readonly Scorecard[];
  readonly record?: GameRecord;
}

/** Gives the outside program in a seat, ready for the game of that number. */
export type BotFor = (seat: number, game: number) => Contestant;

/** Plays a batch of built-in levels. */
export async function runBatch(batch: Batch): Promise<PlayedGame[]> {
  const noBot = (): never => {
    throw new Error('Outside programs run on the main thread');
  };
  const played: PlayedGame[] = [];
  for await (const game of playBatch(batch, noBot)) played.push(game);
  return played;
}

export async function* playBatch(batch: Batch, botFor: BotFor): AsyncGenerator<PlayedGame> {
  const last = matchOf(batch.first + batch.games - 1, batch.match);
  for (let match = matchOf(batch.first, batch.match); match <= last; match++) {
    // A game follows from the earlier ones of its match, so those are played even if they are not wanted.
    for await (const game of playMatch(batch, match, botFor)) if (game.number >= batch.first) yield game;
  }
}

async function* playMatch(batch: Batch, match: number, botFor: BotFor): AsyncGenerator<PlayedGame> {
  const { entrants, seed } = batch;
  const levels = entrants.map((entrant) => ('level' in entrant ? new MachineContestant(entrant.level) : undefined));
  // By chance and not from the seed, so that it says nothing of any fleet.
  const opponents = entrants.map(() => (batch.match ? randomUUID() : undefined));
  const hide = hiderOf(batch, match);
  const past: PastGame[] = [];
  const end = Math.min(openingOf(match + 1, batch.match), batch.first + batch.games);

  for (let number = openingOf(match, batch.match); number < end; number++) {
    const [one, two] = entrants.map((entrant, seat): Program => {
      const ownSeed = botSeed(seed, `seat ${seat}`, number);
      const contestant = levels[seat] ?? botFor(seat, number);
      return { contestant, seed: ownSeed, opponent: opponents[seat], participant: participantOf(entrant, ownSeed) };
    });
    if (two) {
      yield await playDuel(batch, number, one, two);
    } else {
      const fleet = hide(past);
      const { scorecard, volleys } = await shootAt(batch.rules, fleet, one);
      past.push({ fleet, shots: volleys.flat() });
      const players = [one.participant, { kind: 'bot', name: 'target' }] as const;
      const record = batch.keepRecords
        ? recordOf(asWholeGame(batch.rules, fleet, volleys), players, [scorecard])
        : undefined;
      yield { number, scorecards: [scorecard], record };
    }
  }
}

async function playDuel(batch: Batch, number: number, one: Program, two: Program): Promise<PlayedGame> {
  const { scorecards, game } = await duel(batch.rules, [one, two], number % 2 === 1 ? 0 : 1);
  const record = batch.keepRecords ? recordOf(game, [one.participant, two.participant], scorecards) : undefined;
  return { number, scorecards, record };
}

function recordOf(game: Game, players: Pair<Participant>, scorecards: readonly Scorecard[]): GameRecord {
  const [one = null, two = null] = scorecards.map(({ forfeit }) => forfeit);
  return { ...makeRecord(game, players), ...((one ?? two) && { forfeits: [one, two] }) };
}

function hiderOf({ rules, seed, style, match: length }: Batch, match: number): Hider {
  if (isMatchHabit(style)) return MATCH_HABITS[style](rules, new Random(seed, 'habit', match));
  return (past): Placement[] => {
    const fleet = HABITS[style](rules, new Random(seed, 'fleet', openingOf(match, length) + past.length));
    if (fleet) return fleet;
    throw new Error(`No fleet in the style "${style}" was found under these rules; the room is too crowded.`);
  };
}

function participantOf(entrant: Entrant, seed: number): Participant {
  const name = recordedName(entrant.name);
  if (!('level' in entrant)) return { kind: 'bot', name };
  return { kind: 'machine', level: entrant.level, seed: String(seed), ...(name !== entrant.level && { name }) };
}

/** As much of a name as a record may hold. Long names and commands differ at either end, so the middle goes. */
function recordedName(name: string): string | undefined {
  const text = name.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '').trim();
  if (text.length <= LIMITS.maxNameLength) return text || undefined;
  const half = LIMITS.maxNameLength / 2;
  return `${text.slice(0, half)}…${text.slice(1 - half)}`.replace(/\p{Surrogate}/gu, '');
}
