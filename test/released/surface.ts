import { readFileSync } from 'node:fs';

const SURFACES = ['surface-v1.json', 'surface-v1.1.json'];

/** All that any release offered of one kind, as its own build reported it. Later ones may add, and never take away. */
export function released(kind) {
  const offered = {};
  for (const file of SURFACES) {
    const surface = JSON.parse(readFileSync(`test/samples/${file}`, 'utf8'));
    for (const [name, items] of Object.entries(surface[kind] ?? {}))
      offered[name] = [...new Set([...(offered[name] ?? []), ...items])];
  }
  return Object.entries(offered);
}

/** The arguments, flags and choices in a command's help: `argument 0 <`, `--save <`, `--place=manual`. */
export function offersOf(help) {
  const usage = help.split('\n')[0].replace('[options]', '');
  const offers = [...usage.matchAll(/([<[])\w+(\.*)/g)].map(
    ([, bracket, dots], at) => `argument ${at} ${bracket}${dots}`,
  );
  for (const entry of help.split(/\n(?= {2}-)/).slice(1)) {
    const [, short, flag, bracket = ''] = /^ {2}(?:(-\w), )?(--[\w-]+)(?: ([<[]))?/.exec(entry);
    offers.push(`${flag} ${bracket}`.trim());
    if (short) offers.push(short);
    const choices = /\(choices:((?:\s+"[^"]+",?)+)/.exec(entry)?.[1] ?? '';
    for (const [, choice] of choices.matchAll(/"([^"]+)"/g)) offers.push(`${flag}=${choice}`);
  }
  return offers;
}

/** Every field of some JSON with its type, as in `.shots[].cell string`. */
export function fieldsOf(value, path = '') {
  if (value === null) return [`${path} null`];
  if (typeof value !== 'object') return [`${path} ${typeof value}`];
  if (Array.isArray(value))
    return [...new Set([`${path} array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))])];
  return Object.entries(value).flatMap(([name, item]) => fieldsOf(item, `${path}.${name}`));
}

export const missing = (wanted, found) => wanted.filter((item) => !found.includes(item));
