import { presetOf } from '../../../game/rules.js';
import type { LevelName } from '../../../machine/levels/level.js';
import type { NewGame } from '../../../play/online/client.js';
import { hasCode } from '../../../play/online/server-api.js';
import { makeLink, parseLink } from '../../../protocol/links.js';
import type { PaletteFlags } from '../../../terminal/render/palette.js';
import type { Placing } from '../../../terminal/stages/stage.js';
import { t } from '../../../words/terminal.js';
import { type RuleFlags, rulesFrom } from '../../flags.js';
import { COMMAND, UsageError } from '../../output.js';

export interface OnlineFlags extends RuleFlags, PaletteFlags {
  readonly server: string;
  readonly random?: boolean;
  readonly challenge?: boolean;
  readonly peopleOnly?: boolean;
  readonly watch?: boolean;
  readonly clock?: number;
  readonly place: Placing;
  readonly plain?: boolean;
  readonly letterRows?: boolean;
  readonly bot?: string;
  readonly level?: LevelName;
  readonly name?: string;
  readonly games?: number;
  readonly moveTime?: number;
}

/** Where to play: in the game `id`, or else in a new one. */
export interface Venue {
  readonly server: string;
  readonly id?: string;
}

/** Throws if the flags do not go with the link, or with each other. */
export function venueOf(link: string | undefined, flags: OnlineFlags): Venue {
  if (flags.bot?.trim() === '') throw new UsageError('--bot takes a command.');
  if (flags.peopleOnly && !flags.random) throw new UsageError('--people-only goes with --random.');
  if (!flags.bot && flags.moveTime) throw new UsageError('--move-time goes with --bot.');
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
