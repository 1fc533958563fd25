import { HotSeat } from '../../../play/hot-seat.js';
import { GameScreen } from '../../../terminal/game-screen.js';
import { canRedraw, openRenderer } from '../../../terminal/render/open-renderer.js';
import { choosePalette } from '../../../terminal/render/palette.js';
import { t } from '../../../words/en/terminal.js';
import { wordSides } from '../../../words/game.js';
import { secureSeed } from '../../flags.js';
import { warn } from '../../output.js';
import type { Opening, PlayFlags } from './opening.js';
import { keepSaved } from './saving.js';

/** A match between two people at this keyboard. */
export async function playTwoPlayers(opening: Opening, flags: PlayFlags, interactive: boolean): Promise<void> {
  const { game, placing, resumed, resumedInUse, opened } = opening;
  const seat = new HotSeat(game);
  const palette = choosePalette(flags);
  const renderer = openRenderer(game.rules, palette, flags.plain ?? false);
  const blind = !canRedraw();
  if (blind && interactive) warn(t.noCover);
  if (interactive || flags.save) {
    const saving = { file: flags.save, resumed, resumedInUse, opened, interactive };
    keepSaved(seat, saving, renderer.steerable ? (message) => renderer.tell(message) : warn);
  }
  if (!blind) coverWhenSuspended(seat);
  await new GameScreen({
    seat,
    hotSeat: seat,
    blind,
    renderer,
    interactive,
    palette,
    rival: t.rivals.friend,
    names: wordSides(t, null, ''),
    placing,
    seed: flags.seed ?? secureSeed(),
  }).run();
  seat.close();
}

/** Either player may be the one who looks at the shell, or brings the game back. */
function coverWhenSuspended(seat: HotSeat): void {
  process.once('SIGTSTP', () => {
    seat.cover();
    // With no listener left, the signal stops the process here until it is continued.
    process.kill(process.pid, 'SIGTSTP');
    coverWhenSuspended(seat);
  });
}
