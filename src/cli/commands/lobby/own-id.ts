import { c } from '../../../words/en/club-terminal.js';
import { NameStore } from '../../name-store.js';
import { explain, warn } from '../../output.js';

/** The id of the user's name on a server. The lobby needs no name, so a file that can't be read is only reported. */
export function ownIdOn(server: string): string | undefined {
  try {
    return new NameStore(server).get()?.id;
  } catch (error) {
    warn(c.ownUnmarked(explain(error)));
    return undefined;
  }
}
