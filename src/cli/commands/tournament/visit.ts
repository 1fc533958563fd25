import { choose } from '../../../terminal/menu.js';
import { headline } from '../../../terminal/reports/tournament.js';
import { t } from '../../../words/terminal.js';
import { UsageError } from '../../output.js';
import type { OnlineFlags } from '../online/flags.js';
import { attend } from './attend.js';
import { lookUp } from './link.js';
import { show } from './show.js';

/** `battleship online` with a tournament's link. As with a game's, a person is asked before they are entered. */
export async function visit(link: string, flags: OnlineFlags): Promise<void> {
  if (flags.random || flags.challenge || flags.games)
    throw new UsageError('--random, --challenge and --games do not go with a tournament’s link.');
  if (flags.watch) return show(link, {});
  if (flags.bot || flags.level) return attend(link, flags);
  const { tournament, view } = await lookUp(link);
  const { code, standing } = tournament.situation!;
  if (standing) return attend(link, flags);
  if (code !== 'needs-name' && code !== 'may-join') return show(link, {});
  const wish = process.stdin.isTTY
    ? await choose(headline(view), t.tournamentCommand.roles, flags.plain ?? false)
    : 'play';
  if (wish) await (wish === 'play' ? attend(link, flags) : show(link, {}));
}
