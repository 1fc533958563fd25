import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { diagramNames, FOLDER, stampOf } from '../scripts/diagrams.js';

const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)];

/** The classes and interfaces of the source. Members are written as in the diagram: `+act`, `-turn`. */
const declared = readdirSync('src', { recursive: true })
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .flatMap((file) =>
    ts
      .createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), ts.ScriptTarget.Latest, true)
      .statements.filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
      .map((node) => ({
        room: file.split(/[\\/]/)[0],
        kind: ts.isClassDeclaration(node) ? 'class' : 'interface',
        name: node.name.text,
        parents: node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.expression.getText())) ?? [],
        members: new Map(
          node.members
            .filter((member) => member.name)
            .map((member) => [member.name.getText().replace(/^#?/, (hash) => (hash ? '-' : '+')), member]),
        ),
      })),
  );

const drawn = all(read('class_diagram.puml'), /^package (\w+) \{$([^]*?)^\}/gm).flatMap(([, room, body]) =>
  all(body, /^ {2}(class|interface) (\w+)[^{\n]*(?:\{$([^]*?)^ {2}\})?/gm).map(([, kind, name, members = '']) => ({
    room,
    kind,
    name,
    members: all(members, /^ +(?:\{static\} )?([+-]\w+)(.*)/gm),
  })),
);
const sourceOf = (wanted) =>
  declared.find(({ room, name }) => name === wanted && room === drawn.find((box) => box.name === name)?.room);

/** A member's parameters and type, shortened as the diagram shortens them. */
function signature({ parameters, type }, isMethod) {
  const list = isMethod
    ? `(${parameters.map((each) => `${each.name.getText()}: ${each.type.getText()}`).join(', ')})`
    : '';
  return `${list}: ${type?.getText()}`.replaceAll('readonly ', '').replace(/(Result<[^,]+), \w+>/, '$1>');
}

test.each(drawn)('$name is drawn as it is declared', ({ name, kind, members }) => {
  expect(sourceOf(name)?.kind).toBe(kind);
  for (const [, member, rest] of members) {
    const node = sourceOf(name).members.get(member);
    expect(node, `${name} has no ${member}`).toBeDefined();
    expect(rest.replace(/\\n */g, ' ')).toBe(
      signature(node, ts.isMethodDeclaration(node) || ts.isMethodSignature(node)),
    );
  }
});

test('every class of src/game is drawn', () => {
  const classes = declared.filter(({ room, kind }) => room === 'game' && kind === 'class').map(({ name }) => name);
  expect(classes).toContain('Game');
  expect(drawn.map(({ name }) => name)).toEqual(expect.arrayContaining(classes));
});

test('relations join real classes, and realisations are real', () => {
  const relation = /^(\w+) (?:"[^"]*" )?(\S*[-.]{1,}\S*) (?:"[^"]*" )?(\w+)/gm;
  for (const [, from, arrow, to] of all(read('class_diagram.puml'), relation)) {
    expect([sourceOf(from)?.name, sourceOf(to)?.name]).toEqual([from, to]);
    if (arrow.startsWith('<|')) expect(sourceOf(to).parents).toContain(from);
  }
});

test('every call in the sequence diagram is a method of its receiver', () => {
  const diagram = read('sequence_diagram.puml');
  for (const [, label, alias] of all(diagram, /^participant ".*\\n(\w+)" as (\w+)/gm))
    expect(sourceOf(label)?.name).toBe(alias);
  for (const [, receiver, method] of all(diagram, / ->>? (\w+)[ +]*: (\w+)/g)) {
    expect(
      [...sourceOf(receiver).members.keys()].map((member) => member.slice(1)),
      receiver,
    ).toContain(method);
  }
});

const scenarios = read('usecase_scenarios.txt')
  .split(/^Use case: /m)
  .slice(1);

test('the use cases and the scenarios are the same', () => {
  const cases = all(read('usecase_diagram.puml'), /usecase "(.*)"/g).map(([, name]) => name);
  expect(scenarios.map((text) => text.split('\n')[0]).sort()).toEqual(cases.sort());
});

test('every scenario is whole, and names tests that exist', () => {
  for (const text of scenarios) {
    expect(text).toMatch(/^Actors: [^]*^Preconditions: [^]*^Main scenario:[^]*Test: [^]*^Extensions:[^]*^Result: /m);
    for (const [, file, title] of all(text, /Test: (\S+): (.*)/g))
      expect(readFileSync(file, 'utf8')).toContain(`'${title}'`);
  }
});

test.each(diagramNames())('%s.png was drawn from its present source (else run `make diagrams`)', (name) => {
  expect(readFileSync(`${FOLDER}/${name}.png`).includes(stampOf(name))).toBe(true);
});
