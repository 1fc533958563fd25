import { Random } from '../game/random.js';
import { type GameRecord, makeRecord, type Participant } from '../game/record.js';
import type { Rules } from '../game/rules.js';
import type { LevelName } from '../machine/level-names.js';
import type { Contestant } from '../match/contestant.js';
import type { Program } from '../match/program-opponent.js';
import { botSeed } from './bot-contestant.js';
import { duel, shootAt, type Scorecard } from './referee.js';
import { HABITS } from './habits.js';
import { MachineContestant } from './machine-contestant.js';
import type { StyleName } from './style-names.js';
import { asWholeGame } from './target-practice.js';

export type Entrant = { readonly level: LevelName } | { readonly command: string };

/** A run of games with everything needed to play it, on any thread. A game depends only on the seed and its number. */
export interface Batch {
  readonly rules: Rules;
  readonly seed: string;
  readonly style: StyleName;
  /** One to shoot at drawn fleets, or two to play each other. */
  readonly entrants: readonly Entrant[];
  readonly games: readonly number[];
  readonly keepRecords: boolean;
}

export interface PlayedGame {
  readonly scorecards: readonly Scorecard[];
  readonly record?: GameRecord;
}

export async function runBatch(
  batch: Batch,
  botFor?: (command: string, seat: number) => Contestant,
): Promise<PlayedGame[]> {
  const contestants = batch.entrants.map((entrant, seat) => {
    if ('level' in entrant) return new MachineContestant(entrant.level);
    if (!botFor) throw new Error('Outside programs run on the main thread');
    return botFor(entrant.command, seat);
  });
  const played: PlayedGame[] = [];
  for (const game of batch.games) played.push(await playGame(batch, contestants, game));
  return played;
}

function participantOf(entrant: Entrant, seed: number): Participant {
  return 'level' in entrant ? { kind: 'machine', level: entrant.level, seed: String(seed) } : { kind: 'bot' };
}

async function playGame(batch: Batch, contestants: readonly Contestant[], number: number): Promise<PlayedGame> {
  const { rules, seed, style, entrants, keepRecords } = batch;
  const [one, two] = contestants.map((contestant, seat): Program => {
    const ownSeed = botSeed(seed, `seat ${seat}`, number);
    return { contestant, seed: ownSeed, participant: participantOf(entrants[seat], ownSeed) };
  });
  if (two) {
    const { scorecards, game } = await duel(rules, [one, two], number % 2 === 1 ? 0 : 1);
    return { scorecards, record: keepRecords ? makeRecord(game, [one.participant, two.participant]) : undefined };
  }
  const fleet = HABITS[style](rules, new Random(seed, 'fleet', number));
  if (!fleet) throw new Error(`No fleet in the style "${style}" was found under these rules; the room is too crowded.`);
  const { scorecard, volleys } = await shootAt(rules, fleet, one);
  const players = [one.participant, { kind: 'bot', name: 'target' }] as const;
  return {
    scorecards: [scorecard],
    record: keepRecords ? makeRecord(asWholeGame(rules, fleet, volleys), players) : undefined,
  };
}
