import { parseRecord } from '../game/parse.js';
import type { GameRecord, RecordRefusal } from '../game/record.js';
import { accept, type Result } from '../game/result.js';
import { SEATS } from '../game/shot.js';
import { judgeShots } from './judge.js';
import type { Judgement } from './judgement.js';
import { summarise, type Summary } from './summary.js';
import { withOdds } from './with-odds.js';

const TOTALS = [
  'shots',
  'hits',
  'accuracy',
  'expectedHits',
  'luck',
  'par',
  'givenAway',
  'stillNeeded',
  'luckInShots',
  'skill',
  'scored',
  'costlyShots',
  'exact',
] as const;
type Totals = Pick<Summary, (typeof TOTALS)[number]>;

/** What `battleship review --json` prints. */
export interface Review {
  readonly shots: readonly Pick<
    Judgement,
    'by' | 'cell' | 'outcome' | 'hit' | 'cost' | 'chance' | 'best' | 'bestChance' | 'exact' | 'fault'
  >[];
  /** By seat. `costliest` holds places in `shots`. */
  readonly players: readonly (Totals & {
    readonly costliest: readonly number[];
    readonly name?: string;
    /** What a bot did to forfeit. */
    readonly forfeit?: string;
  })[];
}

/** Judges every shot of a record, and sums up each side. The record is first replayed through the rules. */
export function review(record: GameRecord): Result<Review, RecordRefusal> {
  const parsed = parseRecord(JSON.stringify(record ?? null));
  if (!parsed.ok) return parsed;
  const played = parsed.value;
  const judgements = [...withOdds(played, [...judgeShots(played)])];
  const shots = judgements.map(({ by, cell, outcome, hit, cost, chance, best, bestChance, exact, fault }) => {
    return { by, cell, outcome, hit, cost, chance, best, bestChance, exact, ...(fault && { fault }) };
  });
  const players = SEATS.map((seat) => {
    const summary = summarise(played, judgements, seat);
    const totals = Object.fromEntries(TOTALS.map((name) => [name, summary[name]])) as Totals;
    const costliest = summary.costliest.map((shot) => judgements.indexOf(shot));
    const [{ name }, forfeit] = [played.players[seat], played.forfeits?.[seat]];
    return { ...totals, costliest, ...(name && { name }), ...(forfeit && { forfeit }) };
  });
  return accept({ shots, players });
}
