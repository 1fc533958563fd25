import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ROOMS, TYPES } from '../.dependency-cruiser.js';
import { diagramNames, FOLDER, stampOf } from '../scripts/diagrams.js';
import { LEVEL_NAMES } from '../src/machine/levels/level.js';

const textOf = (path) => readFileSync(path, 'utf8');
const read = (name) => textOf(`${FOLDER}/${name}`);
const all = (text, pattern) => [...text.matchAll(pattern)];
const firsts = (text, pattern) => all(text, pattern).map(([, first]) => first);

const sources = readdirSync('src', { recursive: true })
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => ({ path: file.replaceAll('\\', '/'), text: textOf(`src/${file}`) }));

/** The classes and interfaces of the drawn rooms. Members are written as in a diagram: `+act`, `-turn`. */
const declared = sources
  .filter(({ path }) => /^(game|machine|play|terminal)\//.test(path))
  .flatMap(({ path, text }) =>
    ts
      .createSourceFile(path, text, ts.ScriptTarget.Latest, true)
      .statements.filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
      .map((node) => ({
        room: path.split('/')[0],
        kind: ts.isClassDeclaration(node) ? 'class' : 'interface',
        name: node.name.text,
        parents: node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.expression.getText())) ?? [],
        members: node.members
          .filter((member) => member.name)
          .map((member) => [member.name.getText().replace(/^#?/, (hash) => (hash ? '-' : '+')), member]),
      })),
  );

/** Each class diagram, with the room of the boxes that name none. */
const CLASS_DIAGRAMS = { 'class_diagram.puml': 'game', 'screen_classes.puml': 'terminal' };
const BOX = /^(class|interface) (?:"(\w+)::)?(\w+)[^{\n]*(?:\{$([^]*?)^\})?/gm;

const drawn = Object.entries(CLASS_DIAGRAMS).flatMap(([file, home]) =>
  all(read(file), BOX).map(([, kind, room = home, name, members = '']) => ({
    room,
    kind,
    name,
    members: all(members, /^ +([+-]\w+)(.*)/gm),
  })),
);

function sourceOf(wanted) {
  const box = drawn.find(({ name }) => name === wanted);
  return declared.find(({ room, name }) => name === wanted && (!box || room === box.room));
}

/** Its own members, and those that it inherits. */
function membersOf(name) {
  const { parents = [], members = [] } = sourceOf(name) ?? {};
  return new Map([...parents.flatMap((parent) => [...membersOf(parent)]), ...members]);
}

/** The types named by the fields of a class, and by those of an undrawn interface among them, such as its settings. */
function heldBy(name) {
  const inFields = (holder) =>
    [...membersOf(holder).values()]
      .filter((member) => ts.isPropertyDeclaration(member) || ts.isPropertySignature(member))
      .flatMap(({ type }) => type?.getText().match(/\w+/g) ?? []);
  const isBundle = (type) => sourceOf(type)?.kind === 'interface' && !drawn.some((box) => box.name === type);
  return inFields(name).flatMap((type) => (isBundle(type) ? inFields(type) : type));
}

/** A member's parameters and type, shortened as a diagram shortens them. */
function signature({ parameters, type, questionToken }, isMethod) {
  const spell = (each) => `${each.name.getText()}${each.questionToken ? '?' : ''}: ${each.type.getText()}`;
  const list = isMethod ? `(${parameters.map(spell).join(', ')})` : '';
  return `${questionToken ? '?' : ''}${list}: ${type?.getText()}`
    .replaceAll('readonly ', '')
    .replace(/(Result<[^,]+), \w+>/, '$1>');
}

describe('the class diagrams', () => {
  test.each(drawn)('$name is drawn as it is declared', ({ name, kind, members }) => {
    expect(sourceOf(name)?.kind).toBe(kind);
    for (const [, member, rest] of members) {
      const node = membersOf(name).get(member);
      expect(node, `${name} has no ${member}`).toBeDefined();
      expect(rest.replace(/\\n */g, ' ')).toBe(
        signature(node, ts.isMethodDeclaration(node) || ts.isMethodSignature(node)),
      );
    }
  });

  test('every class of src/game is drawn, or said to be left out', () => {
    const leftOut = /Left out: (.*)\./.exec(read('class_diagram.puml'))[1].split(', ');
    const classes = (boxes) =>
      boxes.filter(({ room, kind }) => room === 'game' && kind === 'class').map(({ name }) => name);
    expect(new Set([...classes(drawn), ...leftOut])).toEqual(new Set(classes(declared)));
  });

  test('every level is drawn', () => {
    expect(firsts(read('screen_classes.puml'), /^Level <\|\.\. (\w+)/gm)).toEqual(LEVEL_NAMES);
  });

  const relations = Object.keys(CLASS_DIAGRAMS)
    .flatMap((file) => all(read(file), /^([A-Z]\w+) (?:"[^"]*" )?(\S*[-.]\S*) (?:"[^"]*" )?([A-Z]\w+)/gm))
    .map((match) => match.slice(1));

  test.each(relations)('%s %s %s is in the code', (from, arrow, to) => {
    expect(drawn.map(({ name }) => name)).toEqual(expect.arrayContaining([from, to]));
    if (arrow.startsWith('<|')) expect(sourceOf(to).parents).toContain(from);
    else if (arrow.includes('-')) expect(heldBy(from)).toContain(to);
  });
});

test.each(['sequence_diagram.puml', 'screen_sequence.puml'])('each call in %s is one that its sender makes', (file) => {
  const diagram = read(file);
  for (const [, label, alias] of all(diagram, /^participant ".*:(\w+)" as (\w+)/gm)) expect(label).toBe(alias);
  // A listener is a function, and no method.
  const calls = all(diagram, /(\w+) ->>? (\w+)[ +]*: (?!listener)(\w+)/g);
  expect(calls).not.toEqual([]);
  for (const [call, sender, receiver, method] of calls) {
    const isPrivate = sender === receiver && membersOf(receiver).has(`-${method}`);
    expect(isPrivate || membersOf(receiver).has(`+${method}`), call).toBe(true);
    const code = [sender, ...sourceOf(sender).parents].flatMap((name) => sourceOf(name).members);
    expect(code.map(([, member]) => member.getText()).join(), call).toMatch(new RegExp(`\\.#?${method}\\(`));
  }
});

test('the functions in the diagram of the scripted game exist', () => {
  const script = sources.filter(({ path }) => path.startsWith('script/'));
  const functions = script.flatMap(({ text }) => firsts(text, /function (\w+)/g));
  expect(functions).toEqual(expect.arrayContaining(firsts(read('script_activity.puml'), /\*\*(\w+)\*\*/g)));
});

test('the rooms are drawn as dependency-cruiser enforces them', () => {
  const arrows = (imports, arrow) =>
    Object.entries(imports).flatMap(([from, allowed]) =>
      allowed.filter((to) => !allowed.some((via) => ROOMS[via].includes(to))).map((to) => `${from} ${arrow} ${to}`),
    );
  expect(firsts(read('rooms.puml'), /^(\w+ \S+> \w+)/gm).sort()).toEqual(
    [...arrows(ROOMS, '-->'), ...arrows(TYPES, '..>')].sort(),
  );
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
    for (const [, file, title] of all(text, /Test: (\S+): (.*)/g)) expect(textOf(file), file).toContain(`'${title}'`);
  }
});

test.each(diagramNames())('%s.png was drawn from its present source (else run `make diagrams`)', (name) => {
  expect(readFileSync(`${FOLDER}/${name}.png`).includes(stampOf(name))).toBe(true);
});

describe('the pages', () => {
  const requirements = textOf('docs/requirements.md')
    .split('\n')
    .filter((line) => /^\| [TS]\d/.test(line))
    .map((line) => line.split('|').slice(1, -1));

  test.each(requirements)('requirement%s leads to code, a diagram and a test', (_, code, diagram, tests) => {
    const linksIn = (cell) => {
      const links = all(cell, /\[(.*?)\]\((.*?)\)/g).map(([, label, target]) => [label, join('docs', target)]);
      expect(links).not.toEqual([]);
      return links;
    };
    for (const [label, file] of linksIn(code))
      for (const name of label.match(/\w+/g))
        expect(textOf(file), file).toMatch(
          new RegExp(`(class|function|const) ${name}\\b|^  (async |protected )?#?${name}\\(`, 'm'),
        );
    for (const [, file] of linksIn(diagram)) expect(existsSync(file), file).toBe(true);
    for (const [title, file] of linksIn(tests)) expect(textOf(file), file).toContain(`'${title}'`);
  });

  test.each(['architecture.md', 'glossary.md'])('the classes, functions and files that %s names exist', (page) => {
    const quoted = firsts(textOf(`docs/${page}`).replace(/^## Dependencies[^]*?^## /m, ''), /`([^`]+)`/g);
    const words = new Set(sources.flatMap(({ text }) => text.match(/\w+/g)));
    const names = quoted.filter((name) => /^[\w.]*[A-Z][\w.]*$/.test(name)).flatMap((name) => name.split('.'));
    expect(names.filter((name) => !words.has(name))).toEqual([]);
    const paths = readdirSync('src', { recursive: true }).map((path) => `/${path.replaceAll('\\', '/')}/`);
    const exists = (name) => existsSync(name) || paths.some((path) => path.includes(posix.join('/', name, '/')));
    expect(quoted.filter((name) => /^[a-z/.-]*(\/[a-z.-]*|\.tsx?)$/.test(name) && !exists(name))).toEqual([]);
  });

  test('architecture.md gives a reason for each dependency, and for no other', () => {
    const { dependencies, devDependencies } = JSON.parse(textOf('package.json'));
    const table = textOf('docs/architecture.md')
      .split(/^## /m)
      .find((part) => part.startsWith('Dependencies'));
    const listed = firsts(table, /^\| ([a-z@].*?) \|/gm).flatMap((cell) => cell.split(', '));
    const used = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !name.startsWith('@types/'));
    expect(listed.sort()).toEqual(used.sort());
  });
});
