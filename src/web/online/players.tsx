import type { VNode } from 'preact';
import type { SharedTable } from '../../play/seat.js';
import type { Member, RatingChange } from '../../protocol/club.js';
import { codeOf } from '../../protocol/secret.js';
import type { TableView } from '../../protocol/wire.js';
import { markBot, wordStrength } from '../../words/online.js';
import type { HeldName } from '../../storage/online.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { client } from './client.js';

interface Props {
  readonly table: SharedTable | TableView;
  /** The second seat is still free. */
  readonly waiting?: boolean;
}

/** What `<bdi>` does, for a name inside a sentence: one written from right to left leaves the words around it in order. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export function wordMember({ name, bot }: Member): string {
  return markBot(t(), isolate(name), bot);
}

export function wordGain({ before, after }: RatingChange): string {
  return t().format.number(Math.round(after) - Math.round(before), 0, { signDisplay: 'exceptZero' });
}

export function wordRatingChange(change: RatingChange): string {
  return `${t().name.ratingChange(change.before, change.after)} (${wordGain(change)})`;
}

/** Who sits at a table, if there is anything to tell of them, with their ratings or what the game did to those. */
export function Players({ table, waiting }: Props): VNode | null {
  const { players, bots, strengths, ratings } = table;
  if (!players.some(Boolean) && !bots.includes(true)) return null;
  return (
    <ul class="players">
      {players.slice(0, waiting ? 1 : 2).map((player, seat) => (
        <li>
          <b>{markBot(t(), player ? isolate(player.name) : t().club.noName, bots[seat])}</b>
          <p class="small">{ratings ? wordRatingChange(ratings[seat]) : wordStrength(t(), strengths[seat])}</p>
        </li>
      ))}
    </ul>
  );
}

/** Says that the player's name is refused by the server, or could not be saved here. */
export function NameNotice(): VNode | null {
  const { held, lapsed, unsaved } = client.name;
  if (!held || !(lapsed || unsaved)) return null;
  return (
    <div class="banner" role="alert">
      {lapsed ? t().name.lapsed(isolate(held.name)) : t().name.unsaved(isolate(held.name))}
      {lapsed ? <SignOut own={held} /> : <code translate={false}>{codeOf(held.secret)}</code>}
    </div>
  );
}

/** The only way to drop a code from this device. It shows the code first. */
export function SignOut({ own }: { own: HeldName }): VNode {
  return (
    <ConfirmButton label={t().name.signOut} question={t().name.signOutSure} onConfirm={() => void client.signOut()}>
      <p>
        <code translate={false}>{codeOf(own.secret)}</code>
      </p>
    </ConfirmButton>
  );
}
