import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkRules } from '../game/check-rules.js';
import type { Size } from '../game/grid.js';
import {
  fleetOfSizes,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
  type Rules,
  SWITCH_NAMES,
  SWITCHES,
  type SwitchName,
} from '../game/rules.js';
import { t } from '../words/terminal.js';
import { wordRefusal, wordSwitch } from '../words/game.js';
import { UsageError } from './output.js';

export interface RuleFlags extends Partial<Pick<Rules, 'fleet' | SwitchName>> {
  readonly rules?: PresetName;
  readonly size?: Size;
}

export function addRuleFlags(command: Command): Command {
  command
    .optionsGroup('Rules:')
    .addOption(new Option('--rules <name>', 'a preset: standard has ten ships, classic five').choices(PRESET_NAMES))
    .option('--size <WxH>', 'columns and rows, 5 to 26 each, as in 12x8', parseSize)
    .option('--fleet <sizes>', 'up to 20 ships, as in 5,4,3,3,2', (text) => fleetOfSizes(parseNumbers(text)));
  for (const option of SWITCH_NAMES.flatMap(flagsFor)) command.addOption(option);
  return command.optionsGroup('Options:');
}

/** A switch that is on or off has a flag for each; any other takes its value. */
function flagsFor(name: SwitchName): Option[] {
  const values: readonly Rules[SwitchName][] = SWITCHES[name];
  const meaning = (value: Rules[SwitchName]): string => wordSwitch(t, name, value).toLowerCase();
  if (values.includes(true))
    return [new Option(`--${name}`, meaning(true)), new Option(`--no-${name}`, meaning(false))];
  return [new Option(`--${name} <kind>`, values.map(meaning).join(', or ')).choices(values.map(String))];
}

export function addPaletteFlags(command: Command): Command {
  return command
    .option('--color', 'use colour even in a pipe')
    .option('--no-color', 'use no colour')
    .option('--symbols', 'show a miss as o and a hit as X, even in colour');
}

/** The preset named, or else `base`, with the other flags laid over it. */
export function rulesFrom(flags: RuleFlags, base: Rules = PRESETS.standard): Rules {
  const preset = flags.rules ? PRESETS[flags.rules] : base;
  const switches = Object.fromEntries(SWITCH_NAMES.map((name) => [name, flags[name] ?? preset[name]]));
  const rules = checkRules({ ...preset, ...flags.size, ...switches, fleet: flags.fleet ?? preset.fleet });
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

function parseSize(text: string): Size {
  const parts = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim());
  if (!parts) throw new InvalidArgumentError('Give columns and rows, as in 12x8.');
  return { width: Number(parts[1]), height: Number(parts[2] ?? parts[1]) };
}

function parseNumbers(text: string): number[] {
  const pieces = text.split(/[\s,]+/).filter(Boolean);
  if (!pieces.every((piece) => /^\d+$/.test(piece))) throw new InvalidArgumentError('Give sizes, as in 5,4,3,3,2.');
  return pieces.map(Number);
}
