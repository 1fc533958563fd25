// Installs and builds whatever is missing or out of date, on any system, with nothing but Node.
//   --all        adds the library, which playing does not need
//   --for-tests  adds the programs that the tests drive
// The syntax is kept old, so that a Node that is too old gets as far as being told so.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** npm writes this last, so it marks a finished install. */
const INSTALLED = 'node_modules/.package-lock.json';
const COMMAND_BUILT = 'dist/cli/.built';
const LIBRARY_BUILT = 'dist/library/.built';
/** What the build reads. The launcher watches the same files, to spare a start this script. */
const SOURCES = ['src', 'package.json', 'package-lock.json', 'vite.node.config.ts', 'vite.web.config.ts'];

const MAIN = 'dist/cli/main.cjs';
const VITE = 'node_modules/vite/bin/vite.js';
const TSC = 'node_modules/typescript/bin/tsc';
const INSTALL = 'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
/** Standard input and output belong to the game that follows. */
const TO_STDERR = ['ignore', 2, 2];

/** Reads the two forms of range that `engines` uses: `^20.19.0` and `>=22.12.0`. */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const { engines } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const ranges = engines.node.split('||').map((range) => {
    const [first, from] = range.match(/\d+/g).map(Number);
    const open = range.includes('>=');
    return {
      fits: major === first ? minor >= from : open && major > first,
      name: open ? `${first}.${from} or later` : `${first}.${from} or a later ${first}.x`,
    };
  });
  if (ranges.some(({ fits }) => fits)) return;
  const wanted = ranges.map(({ name }) => name).join(', or ');
  throw new Error(`Battleship needs Node.js ${wanted}. This is ${process.versions.node}. See https://nodejs.org`);
}

function changedSince(time, path) {
  const entry = fs.lstatSync(path);
  if (entry.mtimeMs > time) return true;
  return entry.isDirectory() && fs.readdirSync(path).some((name) => changedSince(time, join(path, name)));
}

function isStale(stamp, sources) {
  return !fs.existsSync(stamp) || sources.some((path) => changedSince(fs.statSync(stamp).mtimeMs, path));
}

function run(step, program, args, options) {
  const { status } = spawnSync(program, args, { stdio: TO_STDERR, ...options });
  if (status !== 0) throw new Error(`The ${step} failed. It will be done again at the next start.`);
}

/** npm leaves out the bundler's native part under a Node that it does not suit, and still reports success. */
function toolsLoad() {
  return spawnSync(process.execPath, ['--input-type=module', '-e', 'import "vite"']).status === 0;
}

function install() {
  console.error('Installing dependencies...');
  for (const stamp of [INSTALLED, COMMAND_BUILT]) fs.rmSync(stamp, { force: true });
  // On Windows npm is a batch file, which only a shell can start.
  run('install', INSTALL, [], { shell: true });
}

function vite(...args) {
  run('build', process.execPath, [VITE, 'build', '--logLevel', 'warn', ...args]);
}

function buildCommand() {
  console.error('Building...');
  vite('--config', 'vite.node.config.ts');
  vite('--config', 'vite.web.config.ts');
  fs.chmodSync(MAIN, 0o755);
}

function buildLibrary() {
  vite('--config', 'vite.node.config.ts', '--mode', 'library');
  run('build', process.execPath, [TSC, '--project', 'tsconfig.types.json']);
}

/** The stamp is absent while the work is under way, so work that is cut short is done again. */
function refresh(stamp, build) {
  if (!isStale(stamp, SOURCES)) return;
  fs.rmSync(stamp, { force: true });
  try {
    build();
  } catch (error) {
    if (toolsLoad()) throw error;
    install();
    build();
  }
  fs.writeFileSync(stamp, '');
}

function setUp(flags) {
  process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));
  checkNode();
  // `prepare` follows npm's own install, which may write the lock file last.
  const lock = process.env.npm_lifecycle_event === 'prepare' ? [] : ['package-lock.json'];
  if (!fs.existsSync(VITE) || isStale(INSTALLED, lock)) install();
  refresh(COMMAND_BUILT, buildCommand);
  if (flags.includes('--all')) refresh(LIBRARY_BUILT, buildLibrary);
  if (flags.includes('--for-tests') && process.platform === 'linux') run('install', 'sh', ['scripts/test-programs.sh']);
}

try {
  setUp(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
