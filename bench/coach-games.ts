// The games that the coach is fitted to and measured on. CACHE names a folder that keeps them between runs,
// and RULES the presets to run.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HABITS } from '../src/arena/habits.js';
import { type Cell, columnOf, rowOf } from '../src/game/cell.js';
import { OceanGrid } from '../src/game/ocean-grid.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESET_NAMES, type PresetName, PRESETS } from '../src/game/rules.js';
import { cellsOf, type Heard, isHit, isReport } from '../src/game/shot.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import { callSize } from '../src/game/turns.js';
import type { LevelName } from '../src/machine/levels/level.js';
import { Machine } from '../src/machine/machine.js';

const SEED = process.env.SEED ?? '2026';
export const PRESETS_RUN = PRESET_NAMES.filter((name) => process.env.RULES?.split(',').includes(name) ?? true);
const GAMES = Number(process.env.GAMES ?? 800);
/** Fewer games are played where each takes many times as long: by the shooters that ask `expert`, and under these rules. */
const ASK_EXPERT = ['expert', 'lapses', 'nearby'];
const SLOWER: Partial<Record<PresetName, number>> = { shapes: 4, 'blind-salvo': 8 };

type Shooter = (known: TargetingGrid, count: number, random: Random) => Cell[];

function level(name: LevelName): Shooter {
  return (known, count, random) => new Machine(name, random.seed()).aim(known, count);
}

function sometimes(share: number, slip: Shooter): Shooter {
  return (known, count, random) => (random.fraction() < share ? slip : level('expert'))(known, count, random);
}

function isWounded({ answers, heard }: TargetingGrid): boolean {
  const last = heard.at(-1);
  if (last && isReport(last)) return last.hits > 0;
  return answers.slice(-4).some((answer) => isHit(answer) && answer.outcome !== 'sunk');
}

/** The last three err as people do: by a lapse, by hunting without a pattern, and by keeping near their last shot. */
export const SHOOTERS: Record<string, Shooter> = {
  expert: level('expert'),
  density: level('density'),
  hunter: level('hunter'),
  random: level('random'),
  lapses: sometimes(0.25, level('random')),
  patternless: (known, count, random) => level(isWounded(known) ? 'hunter' : 'random')(known, count, random),
  nearby: sometimes(0.3, (known, count, random) => {
    const last = known.answers.at(-1)?.cell ?? 'E5';
    const distance = (cell: Cell): number =>
      Math.abs(columnOf(cell) - columnOf(last)) + Math.abs(rowOf(cell) - rowOf(last));
    return random
      .shuffled(known.openCells)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, count);
  }),
};

/** What a lone shooter was told, call by call. */
export type Hunt = Heard[][];

export function huntsOf(preset: PresetName, shooter: string): Hunt[] {
  const rules = PRESETS[preset];
  const games = Math.ceil(GAMES / (ASK_EXPERT.includes(shooter) ? (SLOWER[preset] ?? 2) : 1));
  return cached(['hunts', preset, shooter], games, (game) => {
    const random = new Random(SEED, preset, game);
    const ocean = insist(OceanGrid.withFleet(rules, HABITS.uniform(rules, random)!));
    const known = new TargetingGrid(rules);
    const hunt: Hunt = [];
    while (ocean.shipsAfloat > 0) {
      const told = [...ocean.answer(SHOOTERS[shooter](known, callSize(known), random))];
      for (const heard of told) known.record(heard);
      hunt.push(told);
    }
    return hunt;
  });
}

export function shotsIn(hunt: Hunt): number {
  return hunt.flat().flatMap(cellsOf).length;
}

/** A value for each game. A longer run adds to what a shorter one kept. */
export function cached<Value>(key: readonly string[], games: number, make: (game: number) => Value): Value[] {
  const folder = process.env.CACHE;
  const file = folder && join(folder, `${key.toSpliced(1, 0, SEED).join('-')}.json`);
  const values = file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Value[]) : [];
  if (values.length >= games) return values.slice(0, games);
  while (values.length < games) values.push(make(values.length));
  if (file) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(values));
  }
  return values;
}
