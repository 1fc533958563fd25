import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { delimiter } from 'node:path';
import { insist } from '../src/game/result.js';
import { takeTurns } from '../src/puzzle/crowded/take-turns.js';
import { parsePuzzles } from '../src/puzzle/formats/parse-puzzles.js';
import type { Puzzle } from '../src/puzzle/puzzle.js';
import { DEFAULT_WORK, LOOKS_PER_SHIP } from '../src/puzzle/solve.js';
import { clausesOf, dimacs } from './cnf.js';
import { crowdedBoard, KINDS } from './crowded-boards.js';
import { quantile, report } from './measure.js';

const SEEDS = Number(process.env.SEEDS ?? 12);
/** CaDiCaL too is stopped by a count. */
const CONFLICTS = 300_000;

interface Outcome {
  /** Up to two, or nothing if it gave up. */
  readonly solutions?: number;
  readonly seconds: number;
}

/** Both look for two solutions, on seeded boards and on the files in PUZZLES. Times are the processor's. */
export function run(): void {
  const hasPeer = !spawnSync('cadical', ['--version']).error;
  if (!hasPeer) console.log('There is no cadical on the PATH, so there is no peer to compare with.');
  const sets = new Map<string, Puzzle[]>();
  for (const file of process.env.PUZZLES?.split(delimiter) ?? [])
    sets.set(
      file,
      insist(parsePuzzles(readFileSync(file, 'utf8'))).map(({ puzzle }) => puzzle),
    );
  for (const kind of SEEDS > 0 ? KINDS : [])
    sets.set(
      kind,
      Array.from({ length: SEEDS }, (_, seed) => crowdedBoard(kind, seed)),
    );

  const rows = [...sets].flatMap(([name, puzzles]) => {
    const own = puzzles.map(ours);
    const row = [
      name,
      ...summary(own),
      quantile(
        own.map(({ looks }) => looks / 1e6),
        1,
      ).toFixed(0),
    ];
    if (!hasPeer) return [row];
    const peer = puzzles.map(cadical);
    own.forEach(({ solutions }, number) => {
      const theirs = peer[number].solutions;
      if (solutions !== undefined && theirs !== undefined && solutions !== theirs)
        throw new Error(`${name}, board ${number + 1}: ${solutions} solutions, but CaDiCaL finds ${theirs}.`);
    });
    return [row, ['  CaDiCaL', ...summary(peer), '']];
  });
  report([['boards', 'settled', 'within 3 s', 'median s', 'worst s', 'most looks, millions'], ...rows]);
  console.log(`Load ${loadavg()[0].toFixed(1)}`);
}

function summary(outcomes: readonly Outcome[]): string[] {
  const settled = outcomes.filter(({ solutions }) => solutions !== undefined);
  const times = outcomes.map(({ seconds }) => seconds);
  return [
    `${settled.length} of ${outcomes.length}`,
    String(settled.filter(({ seconds }) => seconds <= 3).length),
    ...[0.5, 1].map((share) => quantile(times, share).toFixed(2)),
  ];
}

function ours(puzzle: Puzzle): Outcome & { looks: number } {
  const before = process.cpuUsage();
  const { solutions, proved, looks } = takeTurns(puzzle, 2, DEFAULT_WORK * LOOKS_PER_SHIP);
  const { user, system } = process.cpuUsage(before);
  return { solutions: proved ? solutions : undefined, seconds: (user + system) / 1e6, looks };
}

/** Its command cannot resume, so a second solution takes a second run. Writing the clauses is not timed. */
function cadical(puzzle: Puzzle): Outcome {
  const clauses = clausesOf(puzzle);
  let seconds = 0;
  for (let solutions = 0; solutions < 2; solutions++) {
    const { stdout } = spawnSync('cadical', ['-c', String(CONFLICTS)], { input: dimacs(clauses), encoding: 'utf8' });
    const time = /total process time since initialization:\s+([\d.]+)/.exec(stdout);
    if (!time) throw new Error(`CaDiCaL gave no time:\n${stdout}`);
    seconds += Number(time[1]);
    if (/^s UNSATISFIABLE/m.test(stdout)) return { solutions, seconds };
    if (!/^s SATISFIABLE/m.test(stdout)) return { seconds };
    const model = [...stdout.matchAll(/^v (.*)/gm)].flatMap(([, line]) => line.split(' ').map(Number));
    clauses.push(model.filter((literal) => literal > 0 && literal <= puzzle.givens.length).map((ship) => -ship));
  }
  return { solutions: 2, seconds };
}
