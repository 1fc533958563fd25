import { cpus } from 'node:os';

const BENCHMARKS: Record<string, () => Promise<{ run(): Promise<void> | void }>> = {
  'start-up': () => import('./start-up.js'),
  odds: () => import('./odds.js'),
  search: () => import('./search.js'),
  study: () => import('./study.js'),
  house: () => import('./house.js'),
  practice: () => import('./practice.js'),
  coach: () => import('./coach.js'),
  review: () => import('./review.js'),
  'page-size': () => import('./page-size.js'),
  history: () => import('./history.js'),
  online: () => import('./online.js'),
  rated: () => import('./rated.js'),
  club: () => import('./club.js'),
  tournament: () => import('./tournament.js'),
  puzzle: () => import('./puzzle.js'),
  shaped: () => import('./shaped.js'),
  crowded: () => import('./crowded.js'),
  'puzzle-hints': () => import('./puzzle-hints.js'),
  script: () => import('./script.js'),
  'tune-coach': () => import('./tune-coach.js'),
  tune: () => import('./tune.js'),
};

// Tuning measures nothing that is published, so it runs only when named.
const usual = Object.keys(BENCHMARKS).filter((name) => !name.startsWith('tune'));
const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  if (!(name in BENCHMARKS)) throw new Error(`Choose from: ${Object.keys(BENCHMARKS).join(', ')}`);
  console.log(`\n${name}`);
  await (await BENCHMARKS[name]()).run();
}
