import { Command } from 'commander';
import { WebSocket } from 'ws';
import { PRESET_NAMES, PRESETS } from '../../../game/rules.js';
import { LobbyLine } from '../../../play/lobby-line.js';
import type { LobbyView } from '../../../protocol/club.js';
import { makeLink } from '../../../protocol/links.js';
import { type LobbyChoice, LobbyScreen } from '../../../terminal/lobby-screen.js';
import { choose } from '../../../terminal/menu.js';
import { choosePalette, type PaletteFlags } from '../../../terminal/render/palette.js';
import { rulesLine } from '../../../terminal/text.js';
import { c } from '../../../words/en/club-terminal.js';
import type { ClubFlags } from '../../club-flags.js';
import { exitOnSignals } from '../../signals.js';
import { ownIdOn } from './own-id.js';

type LiveFlags = ClubFlags & PaletteFlags;

/** Shows the lobby, from a first view of it, until the player chooses or leaves. */
export async function chooseInLobby(view: LobbyView, flags: LiveFlags): Promise<void> {
  const ownId = ownIdOn(flags.server);
  exitOnSignals();
  const screen = new LobbyScreen(choosePalette(flags), ownId);
  screen.show({ view, connection: 'open' });
  const line: LobbyLine = new LobbyLine(flags.server, WebSocket, () => screen.show(line));
  const choice = await screen.chosen;
  line.close();
  if (choice) await follow(choice, flags);
}

async function follow({ type, id }: LobbyChoice, flags: LiveFlags): Promise<void> {
  if (type === 'machine') return runCommand(await import('../play/index.js'), [], flags);
  const online = await import('../online/index.js');
  if (id) return runCommand(online, [makeLink(flags.server, id), ...(type === 'watch' ? ['--watch'] : [])], flags);
  const hints = Object.fromEntries(PRESET_NAMES.map((name) => [name, rulesLine(PRESETS[name]).slice(1).join(' ')]));
  const preset = await choose(c.whichRules, hints, false);
  if (preset) await runCommand(online, ['--challenge', '--rules', preset, '--server', flags.server], flags);
}

/** Does just what typing the other command would, with its defaults. */
async function runCommand(
  other: { define(command: Command): void },
  args: readonly string[],
  { color, symbols }: PaletteFlags,
): Promise<void> {
  const command = new Command();
  other.define(command);
  command.setOptionValue('color', color).setOptionValue('symbols', symbols);
  await command.parseAsync(args, { from: 'user' });
}
