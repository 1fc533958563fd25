import { readFileSync } from 'node:fs';

/** What version 1.0.0 offered, as its own build reported it. Later versions may add to it, and never take away. */
export const released = () => JSON.parse(readFileSync('test/samples/surface-v1.json', 'utf8'));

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
