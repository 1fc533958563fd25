import { type Command, InvalidArgumentError, Option } from 'commander';
import { presetOf } from '../../../game/rules.js';
import { LEVEL_NAMES, type LevelName } from '../../../machine/levels/level.js';
import type { NewGame } from '../../../play/online/client.js';
import { hasCode } from '../../../play/online/server-api.js';
import { makeLink, parseLink } from '../../../protocol/links.js';
import { NAME_LENGTH, readName } from '../../../protocol/names.js';
import type { ScreenFlags } from '../../../terminal/render/open-renderer.js';
import type { PaletteFlags } from '../../../terminal/render/palette.js';
import { type Placing, PLACINGS } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/terminal.js';
import { addDisplayFlags, type RuleFlags, rulesFrom, wholeNumber } from '../../flags.js';
import { COMMAND, UsageError } from '../../output.js';

const FOR_PEOPLE = ['watch', 'place', 'plain', 'letterRows'];

/** Who takes a seat, and how. */
export interface SeatFlags extends PaletteFlags, ScreenFlags {
  readonly place: Placing;
  readonly letterRows?: boolean;
  readonly bot?: string;
  readonly level?: LevelName;
  readonly name?: string;
  readonly moveTime?: number;
}

export interface OnlineFlags extends RuleFlags, SeatFlags {
  readonly server: string;
  readonly random?: boolean;
  readonly challenge?: boolean;
  readonly peopleOnly?: boolean;
  readonly watch?: boolean;
  readonly clock?: number;
  readonly games?: number;
}

export function clockOption(): Option {
  return new Option('--clock <seconds>', 'a limit for each move').argParser(wholeNumber(5, 3600));
}

export function addScreenFlags(command: Command): Command {
  command.addOption(new Option('--place <how>', 'how your fleet is placed').choices(PLACINGS).default('random'));
  return addDisplayFlags(command);
}

/** Options that are added next join their group. */
export function addBotFlags(command: Command): Command {
  return command
    .optionsGroup('A bot in your place:')
    .addOption(new Option('--bot <command>', 'an outside program').conflicts([...FOR_PEOPLE, 'level']))
    .addOption(new Option('--level <level>', 'a built-in level').choices(LEVEL_NAMES).conflicts(FOR_PEOPLE))
    .option('--move-time <ms>', 'the program’s limit for each answer (default: 10000)', wholeNumber(1, 3_600_000));
}

export function checkBotFlags({ bot, moveTime }: SeatFlags): void {
  if (bot?.trim() === '') throw new UsageError('--bot takes a command.');
  if (!bot && moveTime) throw new UsageError('--move-time goes with --bot.');
}

export function parseName(text: string): string {
  const name = readName(text);
  if (name) return name;
  throw new InvalidArgumentError(`Give ${NAME_LENGTH.join(' to ')} printable characters.`);
}

/** Where to play: in the game `id`, or else in a new one. */
export interface Venue {
  readonly server: string;
  readonly id?: string;
}

/** Throws if the flags do not go with the link, or with each other. */
export function venueOf(link: string | undefined, flags: OnlineFlags): Venue {
  checkBotFlags(flags);
  if (flags.peopleOnly && !flags.random) throw new UsageError('--people-only goes with --random.');
  if (!flags.bot && !flags.level && (flags.games || flags.name !== undefined))
    throw new UsageError('--name and --games go with --bot or --level.');
  if (link === undefined) {
    if (flags.watch) throw new UsageError('--watch takes a link.');
    if (flags.random && !presetOf(rulesFrom(flags)))
      throw new UsageError('Strangers meet by preset. Give --rules alone.');
    return { server: flags.server };
  }
  const linked = parseLink(link);
  if (!linked) throw new UsageError('A link looks like http://host:8080/#/g/ID. Put it in quotes.');
  if (flags.random || flags.challenge) throw new UsageError('--random and --challenge take no link.');
  return linked;
}

export function newGameOf(flags: OnlineFlags): NewGame {
  const listed = flags.challenge ? 'challenger' : 'friend';
  return {
    against: flags.random ? 'stranger' : listed,
    rules: rulesFrom(flags),
    clock: flags.clock,
    peopleOnly: flags.peopleOnly,
  };
}

/** If someone else was quicker, says how to watch. */
export function explainJoin(error: unknown, server: string, id: string): never {
  if (!hasCode(error, 'seat-taken')) throw error;
  const watching = t.toWatch(`${COMMAND} online '${makeLink(server, id)}' --watch`);
  throw new Error(`${t.serverErrors['seat-taken']} ${watching}`);
}
