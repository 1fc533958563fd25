import { expect, test } from 'vitest';
import { rulesWith } from '../../test/support/games.js';
import { PRESETS } from '../game/rules.js';
import { Adviser } from '../play/adviser/adviser.js';
import { adviserWork } from '../play/adviser/work.js';
import { MemoryBackend } from '../storage/memory-backend.js';
import { NOTES } from '../storage/notes.js';
import { Store } from '../storage/store.js';
import { Assistant } from './assistant.js';
import { choosePalette } from './render/palette.js';

async function transcriptOf(entries, switches = {}) {
  const adviser = new Adviser(new Store(new MemoryBackend()).of(NOTES), 'id', adviserWork);
  await adviser.begin(rulesWith([2], { width: 7, height: 5, ...switches }), true);
  const assistant = new Assistant(adviser, choosePalette({ color: false }));
  const lines = await assistant.open();
  for (const entry of entries) lines.push(...(await assistant.enter(entry)));
  return lines.join('\n');
}

test('it names and draws what an answer contradicts, by lettered rows, and takes one back', async () => {
  const entries = ['A2 miss, B1 miss, C7 miss', 'A1 hit', 'F1 miss', 'undo a2', 'A1 hit', 'list'];
  const stdout = await transcriptOf(entries);
  expect(stdout).toMatch(/1 {2}2 {2}3 {2}4 {2}5 {2}6 {2}7 ?\n A \? \[.\].*\n B\[.\].*\n C[^[]*\n D/);
  expect(stdout).toMatch(/"A1 hit" contradicts A2 miss, B1 miss, taken together[^]*F1 is off the grid/);
  expect(stdout).toMatch(/Took back A2 miss[^]*Fire at A2\nB1 miss, C7 miss, A1 hit/);
});

test('it takes a volley by its totals, and counts the shots', async () => {
  const entries = ['A1 C3 E5: 1 hit', 'B1 A2 C7: 1 hit, sunk Destroyer', 'undo b1', 'list'];
  const transcript = await transcriptOf(entries, { turns: 'salvo', answers: 'total', volley: 3 });
  expect(transcript).toMatch(/sunk, in 6 shots\.[^]*Took back B1 A2 C7: 1 hit[^]*\nA1 C3 E5: 1 hit$/);
});

test('it starts afresh only when told twice', async () => {
  const transcript = await transcriptOf(['C3 miss', 'new', 'no', 'list', 'new', 'yes', 'list']);
  expect(transcript).toMatch(/The answers stand\.\nC3 miss[^]*No shots yet/);
});

test('it says which ship it inferred, and takes corrections by number', async () => {
  const transcript = await transcriptOf(
    ['A1 miss, A3 hit', 'A2 sunk', '1', '1', 'list'],
    rulesWith([3, 2], { reveal: 'sunk' }),
  );
  expect(transcript).toMatch(/Taken for: Destroyer \(2\).*\n {2}1\. Cruiser \(3\)[^]*\n {2}1\. A1 miss → hit/);
  expect(transcript).toMatch(/\nA1 hit, A3 hit, A2 sunk Cruiser$/);
});

test('it shows each name with its size, and knows a name from another preset', async () => {
  const transcript = await transcriptOf(['B2 hit Destroyer', 'D4 hit Patrol Boat'], PRESETS.classic);
  expect(transcript).toMatch(/Noted B2 hit Destroyer \(2\)[^]*Carrier \(5\).*\n.*assist --rules boxed$/);
});
