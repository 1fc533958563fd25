import { scorecardsOf, seat, type Scorecard, type Pairings, type Progress } from './field.js';
import { cheapestRound, farSightedRound, type Meeting } from './matching.js';

// Nobody meets twice or has a second bye. Each of these costs outweighs the ones below it.
const COST = {
  /** For each place from the bottom of whoever has the bye. */
  bye: 1e11,
  /** One of the two would have a seat three times more than the other seat. */
  lopsided: 1e9,
  /** Times the square of the difference in half points. */
  score: 1e5,
  /** Both are due the same seat. */
  seat: 1e2,
};

/** How many opponents each player is offered at first, down the line. bench/tournament-pairing.ts times the matching. */
const NEIGHBOURS = 12;

/** Larger fields are not looked ahead for. It would take seconds, and can't matter within 13 rounds. */
const SMALL_FIELD = 24;

/** The next round, the leaders' table first, or `null` if there is no legal one. */
export function swissRound(progress: Progress, roundsLeft: number): Pairings | null {
  const players = scorecardsOf(progress).filter(({ entrant }) => !entrant.out);
  const line = lineUp(players);
  const places = players.map((card) => line.indexOf(card));
  // Whoever meets this extra player has the bye.
  const nobody = players.length;
  const size = players.length + (players.length % 2);

  const numbers = line.map((card) => players.indexOf(card));
  const meetingsWithin = (reach: number): Meeting[] =>
    line.flatMap((card, place) => {
      const met = new Set(card.results.map(({ opponent }) => opponent));
      const meetings: Meeting[] = [];
      for (let below = place + 1; below < line.length; below++) {
        const distance = below - place;
        // A few from far down the line as well, for when all who are near are due the same seat.
        const offered = meetings.length < reach || (distance & (distance - 1)) === 0;
        if (!offered || met.has(line[below])) continue;
        const [one, other] = [numbers[place], numbers[below]];
        meetings.push([Math.min(one, other), Math.max(one, other), costOf(card, line[below]) + distance]);
      }
      if (size > nobody && card.byes === 0) meetings.push([numbers[place], nobody, (nobody - place) * COST.bye]);
      return meetings;
    });

  const round =
    size <= SMALL_FIELD ? pairSmallField(size, meetingsWithin(size), roundsLeft) : pairLargeField(size, meetingsWithin);
  if (!round) return null;
  return {
    pairs: round
      .filter(([, other]) => other !== nobody)
      .map(([one, other]) => [places[one], places[other]].sort((a, b) => a - b))
      .sort(([a], [b]) => a - b)
      .map(([higher, lower], table) => seat(line[higher], line[lower], table)),
    byes: round.filter(([, other]) => other === nobody).map(([one]) => players[one].entrant.id),
  };
}

function pairSmallField(size: number, meetings: Meeting[], roundsLeft: number): Meeting[] | null {
  const choices = Array.from(
    { length: size },
    (_, player) => meetings.filter(([one, other]) => one === player || other === player).length,
  );
  const fewest = Math.min(...choices);
  const later = Math.min(roundsLeft, fewest) - 1;
  // While everyone may still meet half of the field, there is always a round (Dirac's theorem).
  if (later < 1 || fewest - later >= size / 2) return cheapestRound(size, meetings);
  // In an order that the results do not change, so that a schedule is found again.
  return farSightedRound(
    size,
    meetings.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
    later,
  );
}

function pairLargeField(size: number, meetingsWithin: (reach: number) => Meeting[]): Meeting[] | null {
  for (let reach = NEIGHBOURS; ; reach *= 2) {
    const round = cheapestRound(size, meetingsWithin(reach));
    if (round || reach >= size) return round;
  }
}

/** By points. Among equals, the upper half by seed is dealt into the lower, so that neighbours are the usual opponents. */
function lineUp(players: readonly Scorecard[]): Scorecard[] {
  const scores = [...new Set(players.map(({ points }) => points))].sort((a, b) => b - a);
  return scores.flatMap((score) => {
    const group = players.filter(({ points }) => points === score);
    const half = Math.floor(group.length / 2);
    return [...group.slice(0, half).flatMap((card, index) => [card, group[half + index]]), ...group.slice(2 * half)];
  });
}

function costOf(one: Scorecard, other: Scorecard): number {
  const bothDue =
    one.firstShotLead * other.firstShotLead > 0
      ? Math.min(Math.abs(one.firstShotLead), Math.abs(other.firstShotLead))
      : 0;
  return (2 * (one.points - other.points)) ** 2 * COST.score + bothDue * (bothDue > 1 ? COST.lopsided : COST.seat);
}
