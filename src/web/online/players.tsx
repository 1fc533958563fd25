import type { VNode } from 'preact';
import type { Member, RatingChange } from '../../protocol/club.js';
import { codeOf } from '../../protocol/secret.js';
import { markBot } from '../../words/online.js';
import { type HeldName, tournamentsAt } from '../../storage/online.js';
import { ConfirmButton } from '../controls/buttons.js';
import { t } from '../language.js';
import { FOLDER, store } from '../store.js';
import { client } from './client.js';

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
  const tournaments = store.of(tournamentsAt(FOLDER)).entries();
  const organises = tournaments.some(([, { token, phase }]) => token && phase !== 'over');
  return (
    <ConfirmButton label={t().name.signOut} question={t().name.signOutSure} onConfirm={() => void client.signOut()}>
      <p>
        <code translate={false}>{codeOf(own.secret)}</code>
      </p>
      {organises && <p>{t().name.signOutOrganiser}</p>}
    </ConfirmButton>
  );
}
