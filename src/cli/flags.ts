import { type Command, InvalidArgumentError, Option } from 'commander';
import { existsSync } from 'node:fs';
import type { Size } from '../game/grid.js';
import { parseRules } from '../game/parse.js';
import { MAX_RULES_FILE_SIZE, parseRulesFile } from '../game/rules-file.js';
import {
  fleetOfSizes,
  HOUSE_SWITCHES,
  type HouseSwitchName,
  LIMITS,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  type ShipKind,
  SWITCHES,
  type SwitchName,
} from '../game/rules.js';
import { isSalvo } from '../game/turns.js';
import { readWhole } from '../storage/node/text.js';
import { t } from '../words/terminal.js';
import { wordRefusal } from '../words/game.js';
import { UsageError } from './output.js';

type Switch = SwitchName | HouseSwitchName;

const VALUES: Record<Switch, readonly unknown[]> = { ...SWITCHES, ...HOUSE_SWITCHES };
const FIELDS = [...(Object.keys(VALUES) as Switch[]), 'fleet', 'volley'] as const;

export interface RuleFlags extends Partial<Pick<Rules, (typeof FIELDS)[number]>> {
  readonly rules?: Rules;
  readonly size?: Size;
}

export function addRuleFlags(command: Command): Command {
  const presets = PRESET_NAMES.map((name) => `"${name}"`).join(', ');
  const rules = `a rules file, or a preset: standard has ten ships, classic five (choices: ${presets})`;
  command
    .optionsGroup('Rules:')
    .option('--rules <name>', rules, presetOrFile)
    .option('--size <WxH>', 'columns and rows, 5 to 26 each, as in 12x8', parseSize)
    .option('--fleet <sizes>', 'up to 20 ships, as in 5,4,3,3,2 or Frigate=4,3,3', parseFleet)
    .option('--volley <shots>', 'the shots of every salvo, 1 to 20', wholeNumber(1, LIMITS.maxVolley));
  for (const option of (Object.keys(VALUES) as Switch[]).flatMap(flagsFor)) command.addOption(option);
  return command.optionsGroup('Options:');
}

/** A switch that is on or off has a flag for each; any other takes its value. */
function flagsFor(name: Switch): Option[] {
  const values = VALUES[name];
  const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const phrases: Record<string, string> = t.switches[name];
  const meaning = (value: unknown): string => phrases[String(value)].toLowerCase();
  if (values.includes(true))
    return [new Option(`--${flag}`, meaning(true)), new Option(`--no-${flag}`, meaning(false))];
  return [new Option(`--${flag} <kind>`, values.map(meaning).join(', or ')).choices(values.map(String))];
}

export function presetOrFile(text: string): Rules {
  const preset = PRESET_NAMES.find((name) => name === text);
  if (preset) return PRESETS[preset];
  if (!existsSync(text))
    throw new InvalidArgumentError(`There is no such file. Allowed choices are ${PRESET_NAMES.join(', ')}.`);
  const content = readWhole(text, MAX_RULES_FILE_SIZE);
  if (content.includes('\uFFFD')) throw new Error(`${text}: Save it as UTF-8, so that its letters can be read.`);
  const rules = parseRulesFile(content);
  if (rules.ok) return rules.value;
  const where = 'field' in rules.refusal && rules.refusal.field ? `, at ${rules.refusal.field}` : '';
  throw new Error(`${text}${where}: ${wordRefusal(t, rules.refusal)}`);
}

export function addDisplayFlags(command: Command): Command {
  return command
    .option('--plain', 'line by line, for screen readers')
    .option('--no-mouse', t.mouse.flag)
    .option('--letter-rows', t.letterRowsFlag);
}

export function addPaletteFlags(command: Command): Command {
  return command
    .option('--color', 'use colour even in a pipe')
    .option('--no-color', 'use no colour')
    .option('--symbols', 'show a miss as o and a hit as X, even in colour');
}

export function givesRules(flags: RuleFlags): boolean {
  return (['rules', 'size', ...FIELDS] as const).some((name) => flags[name] !== undefined);
}

/** The preset or file named, or else `base`, with the other flags laid over it. */
export function rulesFrom(flags: RuleFlags, base: Rules = PRESETS.standard): Rules {
  if (!givesRules({ ...flags, rules: undefined })) return flags.rules ?? base;
  const given = Object.fromEntries(FIELDS.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]]])));
  const laid: Rules = { ...(flags.rules ?? base), ...flags.size, ...given };
  // A preset's salvo takes its own fields away with it.
  const rules = parseRules(isSalvo(laid) ? laid : { ...laid, volley: flags.volley, answers: flags.answers });
  if (rules.ok) return rules.value;
  throw new (rules.refusal.code === 'bad-rules' ? UsageError : Error)(wordRefusal(t, rules.refusal));
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A parser for a flag that takes a server's address. The result ends with a slash. */
export function webAddress(text: string): string {
  const address = text.includes('://') ? text : `http://${text}`;
  if (!URL.canParse(address) || !/^https?:/.test(address))
    throw new InvalidArgumentError('Give an http or https address.');
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/*$/, '/');
}

/** The module is loaded on first use: a seeded game starts sooner without it. */
export function secureSeed(): string {
  return process.getBuiltinModule('node:crypto').randomBytes(16).toString('hex');
}

export function parseSize(text: string): Size {
  const parts = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim());
  if (!parts) throw new InvalidArgumentError('Give columns and rows, as in 12x8.');
  return { width: Number(parts[1]), height: Number(parts[2] ?? parts[1]) };
}

export function parseFleet(text: string): ShipKind[] {
  return text.split(',').flatMap((item) => {
    const named = /^([^=]+)=\s*(\d+)$/.exec(item.trim());
    if (named) return [{ name: named[1].trim(), size: Number(named[2]) }];
    if (/[^\d\s]/.test(item)) throw new InvalidArgumentError('Give sizes, as in 5,4,3,3,2 or Frigate=4,3,3.');
    return fleetOfSizes(item.match(/\d+/g)?.map(Number) ?? []);
  });
}
