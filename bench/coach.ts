import { HABITS } from '../src/arena/habits.js';
import { type Cell, columnOf, rowOf } from '../src/game/cell.js';
import { OceanGrid } from '../src/game/ocean-grid.js';
import { Random } from '../src/game/random.js';
import { insist } from '../src/game/result.js';
import { PRESETS, type Rules } from '../src/game/rules.js';
import type { Shot } from '../src/game/shot.js';
import { TargetingGrid } from '../src/game/targeting-grid.js';
import type { LevelName } from '../src/machine/levels/level.js';
import { Machine } from '../src/machine/machine.js';
import { judgeShots } from '../src/review/judge.js';
import { skillOf } from '../src/review/summary.js';
import { CLASSIC, meanOf } from './hunts.js';
import { report } from './measure.js';

const GAMES = Number(process.env.GAMES ?? 1000);
/** What is said varies far less than what is lost, so fewer games are reviewed. */
const REVIEWED = Math.ceil(GAMES / 10);
const SEED = process.env.SEED ?? '2026';

type Shooter = (known: TargetingGrid, count: number, random: Random) => Cell[];

function level(name: LevelName): Shooter {
  return (known, count, random) => new Machine(name, random.seed()).aim(known, count);
}

function sometimes(share: number, slip: Shooter): Shooter {
  return (known, count, random) => (random.fraction() < share ? slip : level('expert'))(known, count, random);
}

const isWounded = ({ answers }: TargetingGrid): boolean => answers.slice(-4).some(({ outcome }) => outcome === 'hit');

/** The last three err as people do: by a lapse, by hunting without a pattern, and by keeping near their last shot. */
const SHOOTERS: Record<string, Shooter> = {
  expert: level('expert'),
  density: level('density'),
  hunter: level('hunter'),
  random: level('random'),
  'lapses 1 in 4': sometimes(0.25, level('random')),
  'hunts at random': (known, count, random) => level(isWounded(known) ? 'hunter' : 'random')(known, count, random),
  'stays nearby': sometimes(0.3, (known, count, random) => {
    const last = known.answers.at(-1)?.cell ?? 'E5';
    const distance = (cell: Cell): number =>
      Math.abs(columnOf(cell) - columnOf(last)) + Math.abs(rowOf(cell) - rowOf(last));
    return random
      .shuffled(known.openCells)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, count);
  }),
};

function hunt(rules: Rules, shooter: Shooter, game: number): Shot[] {
  const random = new Random(SEED, game);
  const ocean = insist(OceanGrid.withFleet(rules, HABITS.uniform(rules, random)!));
  const known = new TargetingGrid(rules);
  while (ocean.shipsAfloat > 0) known.record(ocean.receive(shooter(known, 1, random)[0]));
  return known.answers.map((answer) => ({ by: 0, ...answer }));
}

/** The shots that each shooter is said to give away, beside those that it loses against `expert` on the same fleets. */
export function run(): void {
  for (const [name, rules] of Object.entries({
    classic: CLASSIC,
    'sea-battle': PRESETS['sea-battle'],
    standard: PRESETS.standard,
  })) {
    const hunts = Object.values(SHOOTERS).map((shooter) =>
      Array.from({ length: GAMES }, (_, game) => hunt(rules, shooter, game)),
    );
    const rows = Object.keys(SHOOTERS).map((shooter, row) => {
      const reviews = hunts[row].slice(0, REVIEWED).map((shots) => [...judgeShots({ rules, shots })]);
      const said = reviews.map((shots) => shots.reduce((sum, { cost }) => sum + cost, 0));
      const lost = hunts[row].map((shots, game) => shots.length - hunts[0][game].length);
      const faults = reviews.flat().filter(({ fault }) => fault).length / reviews.flat().length;
      return [
        shooter,
        meanOf(said, 1),
        meanOf(lost, 1),
        `${(faults * 100).toFixed(1)}%`,
        meanOf(
          reviews.map((shots) => skillOf(shots, 0)),
          0,
        ),
      ];
    });
    report([[name, 'said', 'lost', 'faults', 'skill'], ...rows]);
  }
}
