// The review's thinking. It takes and gives plain data, so that the page can run it in a worker.

import type { GameRecord } from '../../game/record.js';
import type { SeatNumber } from '../../game/shot.js';
import { type FleetVerdict, judgeFleet } from '../../review/fleet.js';
import { judgeShots, judgeTry } from '../../review/judge.js';
import type { Judgement } from '../../review/judgement.js';
import { skillOf, summarise, type Summary } from '../../review/summary.js';
import { withOdds } from '../../review/with-odds.js';
import { sidesOf } from '../status.js';

/** What is known of a game so far. Only `judged`, `exact` and `fleet` grow; the rest arrive whole. */
export interface Progress {
  /** How many shots have been judged. */
  readonly judged: number;
  readonly judgements?: readonly Judgement[];
  /** The viewer's side first. A side with no judged shots is left out. */
  readonly sides?: readonly Side[];
  /** The first of the judgements again, with their true odds. */
  readonly exact: readonly Judgement[];
  readonly fleet: readonly FleetVerdict[];
  readonly done: boolean;
}

export interface Side {
  readonly seat: SeatNumber;
  readonly summary: Summary;
}

/** Its `exact` and `fleet` follow on from those told before. */
export type News = Partial<Progress>;

/** Tells what it finds, soonest what is most wanted. */
function review(record: GameRecord, you: SeatNumber | null, tell: (news: News) => void): void {
  const judgements: Judgement[] = [];
  for (const judgement of judgeShots(record)) {
    judgements.push(judgement);
    tell({ judged: judgements.length });
  }
  tell({ judgements });
  const seats = sidesOf({ you }).filter((seat) => judgements.some(({ by }) => by === seat));
  tell({ sides: seats.map((seat) => ({ seat, summary: summarise(record, judgements, seat) })) });
  for (const judgement of withOdds(record, judgements)) tell({ exact: [judgement] });
  if (you !== null) {
    for (const verdict of judgeFleet(record.rules, record.fleets[you])) tell({ fleet: [verdict] });
  }
  tell({ done: true });
}

export const reviewWork = {
  review,
  judgeTry,
  /** `null` for a game with too few choices to score. */
  skillIn(record: GameRecord, seat: SeatNumber): number | null {
    const { skill, scored } = skillOf([...judgeShots(record)].filter(({ by }) => by === seat));
    return scored ? skill : null;
  },
};
