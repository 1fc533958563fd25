import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { largestVolley, PRESETS } from '../game/rules.js';
import { addRuleFlags, rulesFrom } from './flags.js';

function rulesOf(...words) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  return rulesFrom(addRuleFlags(command).parse(words, { from: 'user' }).opts());
}

function fileOf(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'rules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'rules.json'), bytes);
  return join(folder, 'rules.json');
}

test('flags are laid over a preset', () => {
  const flags = '--rules salvo --volley 3 --answers between --reveal never --equal-turns --diagonal';
  const house = { volley: 3, answers: 'between', reveal: 'never', equalTurns: true, diagonal: true };
  expect(rulesOf(...flags.split(' '))).toEqual({ ...PRESETS.salvo, ...house });
  const plain = rulesOf(...'--rules blind-salvo --turns alternate --no-equal-turns --reveal hit'.split(' '));
  expect(plain).toStrictEqual(PRESETS.classic);
  expect(() => rulesOf('--volley', '3')).toThrow('for a salvo');
});

test('ships may be named', () => {
  const { fleet } = rulesOf('--fleet', 'Patrol Boat = 4, 3 2');
  expect(fleet.map(({ name, size }) => `${name} ${size}`)).toEqual(['Patrol Boat 4', 'Cruiser 3', 'Destroyer 2']);
  expect(() => rulesOf('--fleet', 'Frigate,3')).toThrow('Give sizes');
  expect(() => rulesOf('--fleet', 'A\x1b[2J=3')).toThrow('printable');
});

test('the example files give 7 and 3 shots a turn', () => {
  const files = ['examples/paper-salvo.json', 'examples/three-shots.json'];
  expect(files.map((file) => largestVolley(rulesOf('--rules', file)))).toEqual([7, 3]);
});

test('a rules file is read as people save it, and a misspelt field is named', () => {
  const text = JSON.stringify(PRESETS.shapes, null, 2);
  const typed = text.replace(/"([^"]*)"/g, '“$1”').replace(/\n}$/, ',\r\n}');
  expect(rulesOf('--rules', fileOf(Buffer.from(`\uFEFF// Our rules\n${typed}`, 'utf16le')))).toEqual(PRESETS.shapes);
  expect(() => rulesOf('--rules', fileOf(text.replace('"shape"', '"shapes"')))).toThrow('fleet.0.shapes');
  expect(() => rulesOf('--rules', fileOf(Buffer.from(text.replace('Carrier', 'Frégate'), 'latin1')))).toThrow('UTF-8');
  expect(() => rulesOf('--rules', 'clasic')).toThrow('classic');
});
