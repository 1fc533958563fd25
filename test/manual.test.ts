import { execFileSync, execSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linksOf } from './support/links.js';

const EXTENSIONS = { js: 'mjs', javascript: 'mjs', mjs: 'mjs', ts: 'mts', typescript: 'mts' };
/** Blocks in these are not programs for the library. Any other language has to be run. */
const OTHER_LANGUAGES = ['', 'text', 'sh', 'json', 'yaml', 'sql', 'python'];
const FENCE = /^ *(`{3,}|~{3,}) *(\S*).*\n([^]*?)^ *\1 *$/gm;
const USES_PACKAGE = /(from|import|require)[ (]+['"]battleship/g;

const docs = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...docs.map((name) => `docs/${name}`)].map((page) => {
  const text = readFileSync(page, 'utf8').replaceAll('\r', '');
  const blocks = [...text.matchAll(FENCE)].map(({ 2: language, 3: code, index }) => {
    return { place: `${page}:${text.slice(0, index).split('\n').length}`, language, code };
  });
  return { page, text, blocks };
});
const examples = pages.flatMap(({ blocks }) =>
  blocks.flatMap(({ place, language, code }, index) => {
    if (!EXTENSIONS[language]) return [];
    return [{ place, code, file: `${place.replace(/\W/g, '-')}.${EXTENSIONS[language]}`, shown: blocks[index + 1] }];
  }),
);

const listing = readFileSync('examples/README.md', 'utf8');
const listed = [...listing.matchAll(/`([^`]+)` \| \[.*\]\((.*)\) \|$/gm)].map(([, command, output]) => [
  command,
  output,
]);
const hasPython = spawnSync('python3', ['--version']).status === 0;

let project;
let installed;
let compiled;
const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

/** Unpacks what `npm pack` makes. Its declared dependencies, and no others, are linked instead of downloaded. */
function installPackage() {
  installed = join(project, 'node_modules/battleship');
  mkdirSync(installed, { recursive: true });
  execSync(`npm pack --ignore-scripts --offline --pack-destination "${project}"`, { stdio: 'pipe' });
  const tarball = readdirSync(project).find((name) => name.endsWith('.tgz'));
  execFileSync('tar', ['-xzf', join(project, tarball), '-C', installed, '--strip-components=1']);
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }
}

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'battleship-manual-'));
  installPackage();
  for (const { file, code } of examples) writeFileSync(join(project, file), code);
  // Without Node's types, and with the package's own declarations checked too.
  const flags = '--strict --allowJs --checkJs --skipDefaultLibCheck --module nodenext --target es2023 --outDir built';
  compiled = node(resolve('node_modules/typescript/bin/tsc'), ...flags.split(' '), ...examples.map(({ file }) => file));
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the examples compile under strict TypeScript', () => {
  expect(compiled).toMatchObject({ stdout: '', status: 0 });
});

test.each(examples)('the example at $place prints what the manual shows', ({ file, shown }) => {
  expect(shown?.language, 'a text block with the output must follow').toBe('text');
  expect(node(join('built', file.replace(/mts$/, 'mjs')))).toMatchObject({ stdout: shown.code, stderr: '', status: 0 });
});

test('no example goes unrun', () => {
  const uses = (text) => text.match(USES_PACKAGE)?.length ?? 0;
  for (const { page, text, blocks } of pages) {
    const run = blocks.filter(({ language }) => EXTENSIONS[language]);
    const unknown = blocks.filter((block) => !run.includes(block) && !OTHER_LANGUAGES.includes(block.language));
    expect(unknown).toEqual([]);
    expect(uses(text), `${page} imports the package outside a js or ts block`).toBe(
      uses(run.map(({ code }) => code).join('\n')),
    );
  }
});

test.for(listed)('%s prints %s', ([command, output], { skip }) => {
  skip(command.startsWith('python3') && !hasPython, 'there is no python3');
  const line = command.replace(/^battleship/, 'node dist/cli/main.cjs');
  const env = { ...process.env, XDG_DATA_HOME: project, FORCE_COLOR: undefined };
  expect(spawnSync(line, { shell: true, cwd: installed, env, encoding: 'utf8' })).toMatchObject({
    stdout: readFileSync(join(installed, 'examples', output), 'utf8'),
    status: output.startsWith('faults/') ? 1 : 0,
  });
});

test('examples/README.md leaves out no example, and no output', () => {
  const faults = readdirSync('examples/faults').map((name) => `faults/${name}/expected.txt`);
  const outputs = [...readdirSync('examples/expected').map((name) => `expected/${name}`), ...faults];
  expect(listed.map(([, output]) => output).sort()).toEqual(outputs.sort());
  expect(readdirSync('examples').filter((name) => !listing.includes(name))).toEqual(['README.md']);
});

test('every link and picture of the manual is in the package', () => {
  // The student's page leads into the source, so it is read in a clone.
  const forUsers = pages.map(({ page }) => page).filter((page) => page !== 'docs/requirements.md');
  const carried = [...forUsers, 'CHANGELOG.md', 'examples/README.md'];
  const links = carried.flatMap((page) => linksOf(join(installed, page)));
  expect(links.filter(({ file }) => !existsSync(file))).toEqual([]);
});

test('the manual names every export', () => {
  const names = node('--input-type=module', '-e', "console.log(Object.keys(await import('battleship')).join())");
  const manual = readFileSync('docs/library.md', 'utf8');
  for (const name of names.stdout.trim().split(',')) expect(manual).toMatch(new RegExp(`[\`\\s]${name}[(\`]`));
  expect(names.status).toBe(0);
});

test('the commands print what the packed library gives', () => {
  const command = (...args) => node('node_modules/battleship/dist/cli/main.cjs', ...args).stdout;
  writeFileSync(join(project, 'puzzle.txt'), command('puzzle', 'new', '--size', '7', '--level', 'hard', '--seed', '5'));
  const whole = JSON.parse(readFileSync('test/samples/record-v1.json', 'utf8'));
  const record = JSON.stringify({ ...whole, shots: whole.shots.slice(0, 5), winner: null, ending: null });
  writeFileSync(join(project, 'record.json'), record);
  const program = `
    import { generatePuzzle, odds, PRESETS, review, solvePuzzle } from 'battleship/engine';
    console.log(JSON.stringify([
      odds(PRESETS.classic, [{ cell: 'C2', outcome: 'hit', ship: 'Carrier' }]).value,
      { id: '1', ...solvePuzzle(generatePuzzle({ size: 7, level: 'hard', seed: 5 })) },
      review(${record}).value,
    ]));`;
  const odds = ['odds', 'C2 hit Carrier', '--rules', 'classic', '--json'];
  const solve = ['puzzle', 'solve', 'puzzle.txt', '--json'];
  const printed = [odds, solve, ['review', 'record.json', '--json']].map((args) => JSON.parse(command(...args)));
  expect(printed).toEqual(JSON.parse(node('--input-type=module', '-e', program).stdout));
});
