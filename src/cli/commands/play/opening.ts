import type { Game } from '../../../game/game.js';
import type { GameRecord } from '../../../game/record.js';
import type { LevelName } from '../../../machine/level-names.js';
import type { PaletteFlags } from '../../../terminal/render/palette.js';
import type { Placing } from '../../../terminal/stages/placing.js';
import type { RuleFlags } from '../../flags.js';

export interface PlayFlags extends RuleFlags, PaletteFlags {
  readonly opponent?: LevelName | 'person';
  readonly bot?: string;
  readonly moveTime: number;
  readonly place?: Placing;
  readonly seed?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly plain?: boolean;
}

/** How the first game of a match begins. */
export interface Opening {
  readonly game: Game;
  /** The machine's level, `bot` for the program in the flags, or `person` for a second player. */
  readonly level: LevelName | 'bot' | 'person';
  readonly machineSeed: string;
  readonly placing: Placing;
  readonly resumed?: string;
  readonly resumedInUse?: boolean;
  readonly opened?: GameRecord;
}
