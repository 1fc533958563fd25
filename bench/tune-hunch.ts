// The trade behind the admiral's hunch: what each strength of it costs on ordinary fleets, and what it saves on a studied
// one. The deep search is off, and the seeds are named "tune". GAMES sets the effort: telling 0.1 shots apart takes 60,000.

import { Random } from '../src/game/random.js';
import { drawInStyle, STYLES } from '../src/machine/belief/styles.js';
import { HUNCH, type HunchTuning } from '../src/machine/tuning.js';
import { CLASSIC, meanOf } from './hunts.js';
import { report } from './measure.js';
import { playAfresh, quickAdmiral, study } from './study.js';

const GAMES = Number(process.env.GAMES ?? 4000);
const TRIED: Record<string, Partial<HunchTuning>> = {
  'no hunch': { spot: 0, grain: 0, rim: 0 },
  'the spot alone': { grain: 0, rim: 0 },
  'in use': {},
  'spot × 2': { spot: HUNCH.spot * 2 },
  'radius ÷ 2': { radius: HUNCH.radius / 2 },
  'grain × 2': { grain: HUNCH.grain * 2 },
  'rim × 2': { rim: HUNCH.rim * 2 },
};

const rows = Object.entries(TRIED).map(([name, change]) => {
  const shooter = quickAdmiral({ ...HUNCH, ...change });
  const ordinary = Object.values(STYLES).map((style) =>
    Array.from({ length: GAMES }, (_, game) =>
      shooter(drawInStyle(CLASSIC, new Random('tune', 'hunch', game), style)!, `tune ${game}`),
    ),
  );
  const studied = playAfresh('tune', shooter, study('tune', shooter));
  return [name, ...[...ordinary, studied].map((shots) => meanOf(shots))];
});
report([['hunch', ...Object.keys(STYLES), 'studied'], ...rows]);
