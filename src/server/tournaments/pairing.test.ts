import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../game/random.js';
import { FORMATS } from '../../protocol/tournaments.js';
import { nextStep, roundsPlanned } from './pairing.js';
import { standingsOf } from './standings.js';

const field = (size) => Array.from({ length: size }, (_, seed) => ({ id: `${seed}`, name: `Player ${seed}` }));
const gamesOf = (rounds) => rounds.flatMap(({ games }) => games);
const seatedIn = ({ games, byes }) => [...games.flatMap(({ players }) => players), ...byes];
const key = (players) => String(players.toSorted());
const bySeed = (players) => ({ winner: `${Math.min(...players)}` });

/** Plays a whole event. `onRound` sees each round's pairings beside the progress that they came from. */
function play({ format, size, roundsWanted = null, seed = 0, leaving = 0, decide = undefined }, onRound = () => {}) {
  const random = new Random(seed);
  const progress = { format, entrants: field(size), roundsWanted, rounds: [] };
  const byChance = (players) =>
    random.below(5) > 0
      ? { winner: random.pick(players) }
      : random.pick([{ winner: null }, { winner: null, drawn: true }]);
  for (let step = nextStep(progress); step.type !== 'over'; step = nextStep(progress)) {
    if (step.type === 'round') {
      onRound(step, progress);
      progress.rounds.push({ games: [], byes: step.byes, bracket: step.bracket });
    }
    const games = step.pairs.map((players) => ({
      id: key(players),
      players,
      over: true,
      ...(decide ?? byChance)(players),
    }));
    progress.rounds.at(-1).games.push(...games);
    for (const entrant of progress.entrants) if (random.fraction() < leaving) entrant.out = 'withdrew';
  }
  return progress;
}

function forEvents(check, { most = 40, numRuns = 60 } = {}) {
  const events = fc.record({
    size: fc.integer({ min: 2, max: most }),
    seed: fc.nat(),
    leaving: fc.constantFrom(0, 0.03, 0.2),
  });
  const examples = [2, 3, 255, 256]
    .filter((size) => size <= most || most >= 40)
    .map((size) => [{ size, seed: 1, leaving: 0.01 }]);
  fc.assert(
    fc.property(events, (event) => void check(event)),
    { numRuns, examples },
  );
}

/** The most that anyone has had one seat more than the other. */
function imbalance(rounds) {
  const leads = {};
  for (const { players } of gamesOf(rounds))
    players.forEach((id, seat) => (leads[id] = (leads[id] ?? 0) + 1 - 2 * seat));
  return Math.max(...Object.values(leads).map(Math.abs));
}

function expectNoRepeats(rounds) {
  const meetings = gamesOf(rounds).map(({ players }) => key(players));
  expect(new Set(meetings).size).toBe(meetings.length);
  const byes = rounds.flatMap((round) => round.byes);
  expect(new Set(byes).size).toBe(byes.length);
}

describe.each(FORMATS)('%s', (format) => {
  test('waits for the last game of a round, and ends when one player is left', () => {
    const start = { format, entrants: field(4), roundsWanted: null, rounds: [] };
    const games = nextStep(start).pairs.map((players, table) => ({
      players,
      over: table === 0,
      winner: table === 0 ? players[0] : null,
    }));
    expect(nextStep({ ...start, rounds: [{ games, byes: [] }] })).toEqual({ type: 'wait' });
    const entrants = field(4).map((entrant, seed) => (seed > 0 ? { ...entrant, out: 'removed' } : entrant));
    expect(nextStep({ ...start, entrants })).toEqual({ type: 'over' });
  });
});

test.each([
  ['swiss', 1, null, 0],
  ['swiss', 9, null, 4],
  ['swiss', 9, 6, 6],
  ['swiss', 4, 6, 3],
  ['swiss', 5, 6, 5],
  ['round-robin', 256, 3, 255],
  ['knockout', 2, 3, 1],
  ['knockout', 17, null, 5],
])('%s for %i who want %s rounds has %i', (format, size, roundsWanted, planned) => {
  expect(roundsPlanned({ format, entrants: field(size), roundsWanted })).toBe(planned);
});

describe('a Swiss', () => {
  const format = 'swiss';

  test('seats everyone who is still in once a round, with no second meeting or bye', () => {
    forEvents((event) => {
      const { rounds } = play(
        { format, roundsWanted: 2 + (event.seed % 9), ...event },
        ({ pairs, byes }, { entrants }) => {
          const present = entrants.filter(({ out }) => !out).map(({ id }) => id);
          expect([...pairs.flat(), ...byes].sort()).toEqual(present.sort());
          expect(byes).toHaveLength(present.length % 2);
        },
      );
      expectNoRepeats(rounds);
    });
  });

  test('opens with the upper half against the lower, and a bye for the last seed', () => {
    const { pairs, byes } = nextStep({ format, entrants: field(7), roundsWanted: null, rounds: [] });
    expect([pairs.map(String), byes]).toEqual([['0,3', '4,1', '2,5'], ['6']]);
  });

  test('of the usual length gives byes to the lowest, and balances the seats', () => {
    forEvents((event) => {
      const progress = play({ format, ...event, leaving: 0 }, ({ byes }, before) => {
        const had = before.rounds.flatMap((round) => round.byes);
        const due = standingsOf(before).filter(({ id }) => !had.includes(id));
        if (byes.length > 0 && event.size > 7)
          expect(due.find(({ id }) => id === byes[0]).points).toBe(due.at(-1).points);
      });
      expect(progress.rounds).toHaveLength(roundsPlanned(progress));
      expect(imbalance(progress.rounds)).toBeLessThanOrEqual(2);
    });
  });

  test('pairs scores as closely as any pairing could', () => {
    forEvents(
      ({ size, seed }) =>
        play({ format, size: 8 + 2 * (size % 3), seed, roundsWanted: 3 }, ({ pairs }, before) => {
          // After two rounds the seats may come first.
          if (before.rounds.length > 0 && imbalance(before.rounds) > 1) return;
          const points = Object.fromEntries(standingsOf(before).map(({ id, points }) => [id, points]));
          const met = new Set(gamesOf(before.rounds).map(({ players }) => key(players)));
          const gap = ([one, other]) => (met.has(key([one, other])) ? Infinity : (points[one] - points[other]) ** 2);
          const least = ([one, ...rest]) =>
            one ? Math.min(...rest.map((other) => gap([one, other]) + least(rest.filter((id) => id !== other)))) : 0;
          expect(pairs.reduce((sum, pair) => sum + gap(pair), 0)).toBe(least(Object.keys(points)));
        }),
      { most: 10, numRuns: 15 },
    );
  });

  test('finds one winner among 256 in eight rounds, as a knockout would', () => {
    const points = standingsOf(play({ format, size: 256, decide: bySeed })).map(({ points }) => points);
    expect(points.slice(0, 10)).toEqual([8, 7, 7, 7, 7, 7, 7, 7, 7, 6]);
  });

  test('plays every round planned, even until all have met', () => {
    forEvents(
      ({ size, seed }) => {
        const progress = play({ format, size, seed, roundsWanted: size - (seed % 3) || 1 });
        expect(progress.rounds).toHaveLength(roundsPlanned(progress));
        expectNoRepeats(progress.rounds);
      },
      { most: 14 },
    );
  });

  test('looks further down the line when neighbours cannot all be paired', () => {
    // The last seed has met all but the first, to whom they are the furthest away.
    const games = field(39)
      .slice(1)
      .map(({ id }) => ({ players: [id, '39'], over: true, winner: null }));
    const { pairs } = nextStep({ format, entrants: field(40), roundsWanted: 2, rounds: [{ games, byes: [] }] });
    expect(pairs.map(key)).toContain('0,39');
  });

  test('ends when those who are left have all met', () => {
    const progress = play({ format, size: 4, roundsWanted: 1, decide: bySeed });
    for (const id of progress.rounds[0].games[0].players) progress.entrants[id].out = 'withdrew';
    expect(nextStep({ ...progress, roundsWanted: 3 })).toEqual({ type: 'over' });
  });
});

describe('a round robin', () => {
  const format = 'round-robin';

  test.each([2, 3, 4, 5, 6, 7, 12, 31, 256])('has all %i meet once, in balanced seats', (size) => {
    const { rounds } = play({ format, size, decide: bySeed });
    expect(gamesOf(rounds)).toHaveLength((size * (size - 1)) / 2);
    expectNoRepeats(rounds);
    expect(rounds.map((round) => new Set(seatedIn(round)).size)).toEqual(rounds.map(() => size));
    expect(imbalance(rounds)).toBe(1 - (size % 2));
  });

  test('gives all who stay the same opponents, whoever leaves', () => {
    forEvents(
      (event) => {
        const { rounds, entrants } = play({ format, ...event }, ({ pairs, byes }, before) => {
          for (const players of [...pairs, ...byes.map((id) => [id])])
            expect(players.some((id) => !before.entrants[id].out)).toBe(true);
        });
        const stayed = entrants.filter(({ out }) => !out);
        if (stayed.length < 2) return;
        for (const { id } of stayed)
          expect(gamesOf(rounds).filter(({ players }) => players.includes(id))).toHaveLength(event.size - 1);
      },
      { most: 16 },
    );
  });
});

describe('a knockout', () => {
  const format = 'knockout';

  test('gives the top seeds the byes, and keeps them apart', () => {
    const { rounds } = play({ format, size: 6, decide: bySeed });
    expect(rounds.map(({ bracket }) => bracket.map((match) => match.join('v')).join(' '))).toEqual([
      '0v 3v4 1v 2v5',
      '0v3 1v2',
      '0v1',
    ]);
    expect(rounds.map(({ byes }) => byes)).toEqual([['0', '1'], [], []]);
    expect(imbalance(rounds)).toBe(1);
  });

  test('moves on the winners alone, each to their place in the bracket', () => {
    forEvents((event) => {
      const progress = play({ format, ...event }, ({ pairs, byes, bracket }, { rounds, entrants }) => {
        const present = bracket.map((match) => match.filter((id) => id && !entrants[id].out));
        expect(pairs.map(key)).toEqual(present.filter(({ length }) => length === 2).map(key));
        expect(byes).toEqual(present.filter(({ length }) => length === 1).flat());
        const last = rounds.at(-1);
        const goesOn = (id) => {
          const game = last.games.findLast(({ players }) => players.includes(id));
          return id && !entrants[id].out && (!game || game.drawn || game.winner === id);
        };
        const expected = last ? last.bracket.map((match) => match.find(goesOn)) : bracket.flat();
        expect(bracket.flat().map((id) => (id && !entrants[id].out ? id : undefined))).toEqual(
          expected.map((id) => id ?? undefined),
        );
      });
      const standings = standingsOf(progress);
      expect(standings.slice(1).every(({ out }) => out)).toBe(true);
      if (!standings[0].out) expect(standings[1].rank).toBe(2);
    });
  });

  test('replays a draw at once with the seats changed, unless one of the two has left', () => {
    const games = [
      { players: ['0', '3'], over: true, winner: null, drawn: true },
      { players: ['2', '1'], over: false, winner: null },
    ];
    const progress = { format, entrants: field(4), roundsWanted: null, rounds: [{ games, byes: [] }] };
    expect(nextStep(progress)).toEqual({ type: 'replay', pairs: [['3', '0']] });
    progress.entrants[0].out = 'removed';
    expect(nextStep(progress)).toEqual({ type: 'wait' });
    Object.assign(games[1], { over: true, winner: '2' });
    expect(nextStep(progress).bracket).toEqual([['3', '2']]);
  });
});
