import type { GameRecord } from '../../../game/record.js';
import { PRESET_NAMES, PRESETS, presetOf, type Rules } from '../../../game/rules.js';
import { localRivalIn } from '../../../play/local-game.js';
import { namesIn } from '../../../play/two-player-game.js';
import { ask, choose } from '../../../terminal/menu.js';
import { printable } from '../../../terminal/text.js';
import { t } from '../../../words/terminal.js';
import { givesRules, parseFleet, parseSize, presetOrFile, rulesFrom } from '../../flags.js';
import { explain } from '../../output.js';
import { playedAt, type SavedGame, shotsFired, unfinishedGames } from '../../records.js';
import type { PlayFlags } from './match.js';

/** With the rules below them, they fit a window of 24 rows. */
const MOST_GAMES_OFFERED = 3;

/** The flags, with the player's answers to what they leave open. Gives nothing if the player backs out. */
export async function askTheRest(flags: PlayFlags): Promise<PlayFlags | undefined> {
  const { plain = false, bot } = flags;
  const ready = (flags.opponent ?? bot) && flags.place;
  // Flags that contradict each other are refused before anything is asked.
  const game = givesRules(flags) || ready ? { rules: rulesFrom(flags) } : await askForGame(flags);
  if (!game) return undefined;
  if (game.resume) return { ...flags, ...game };
  const opponent = bot ? undefined : (flags.opponent ?? (await choose(t.whichOpponent, t.opponentHints, plain)));
  if (!bot && !opponent) return undefined;
  const place = flags.place ?? (await choose(t.whichPlacing, t.placings, plain));
  return place && { ...flags, ...game, opponent, place };
}

/** One question covers the unfinished games and the rules, so that Enter alone is soon at sea. */
async function askForGame(flags: PlayFlags): Promise<Pick<PlayFlags, 'rules' | 'resume' | 'bot'> | undefined> {
  const { plain = false } = flags;
  const wantsNew = flags.opponent ?? flags.bot ?? flags.place ?? flags.seed ?? flags.save;
  const saved = wantsNew === undefined ? unfinishedGames(MOST_GAMES_OFFERED) : [];
  const games = new Map(saved.map((game, index) => [index === 0 ? 'resume' : `resume ${index + 1}`, game]));
  const hints: Record<string, string> = {
    ...Object.fromEntries([...games].map(([name, game]) => [name, describe(game)])),
    ...t.presetHints,
    ...t.ownRules,
  };
  const choice = await choose<string>(games.size > 0 ? t.whichGame : t.whichRules, hints, plain, 'standard');
  if (!choice) return undefined;
  const game = games.get(choice);
  if (game) return goOnWith(game, plain);
  const preset = PRESET_NAMES.find((name) => name === choice);
  const rules = preset ? PRESETS[preset] : await (choice === 'file' ? askForFile : askForCustom)(plain);
  return rules && { rules };
}

function describe(game: SavedGame): string {
  const { record } = game;
  return printable(
    t.unfinishedGame(presetOf(record.rules) ?? 'custom', sidesIn(record), shotsFired(record), playedAt(game)),
  );
}

function sidesIn(record: GameRecord): string {
  const rival = localRivalIn(record)!;
  if (rival !== 'person') return t.against(rival === 'bot' ? t.rivals.bot : rival);
  const [first, second] = namesIn(record);
  return first && second ? `for ${first} and ${second}` : t.twoAtOnce;
}

/** A record never names a command to run, so a bot's is asked for. */
async function goOnWith(
  { path, record }: SavedGame,
  plain: boolean,
): Promise<Pick<PlayFlags, 'resume' | 'bot'> | undefined> {
  if (localRivalIn(record) !== 'bot') return { resume: path };
  const bot = await ask(t.whichCommand, needed, plain);
  return bot === undefined ? undefined : { resume: path, bot };
}

function askForFile(plain: boolean): Promise<Rules | undefined> {
  function read(path: string): Rules {
    try {
      return presetOrFile(needed(path));
    } catch (error) {
      throw new Error(explain(error), { cause: error });
    }
  }
  return ask(t.whichRulesFile, read, plain);
}

async function askForCustom(plain: boolean): Promise<Rules | undefined> {
  const { width, height, fleet } = PRESETS.classic;
  const [usualSize, usualFleet] = [`${width}x${height}`, fleet.map(({ size }) => size).join(',')];
  // With one small ship, only the size can be at fault.
  const sizeIn = (line: string): Rules => rulesFrom({ size: parseSize(line || usualSize), fleet: parseFleet('1') });
  const board = await ask(t.whichSize(usualSize), sizeIn, plain);
  if (!board) return undefined;
  const size = { width: board.width, height: board.height };
  const rulesIn = (line: string): Rules => rulesFrom({ size, fleet: line ? parseFleet(line) : fleet }, PRESETS.classic);
  return ask(t.whichFleet(usualFleet), rulesIn, plain);
}

function needed(line: string): string {
  if (!line) throw new Error(t.answerNeeded);
  return line;
}
