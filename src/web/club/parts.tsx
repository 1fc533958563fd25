import type { VNode } from 'preact';
import type { Member } from '../../protocol/club.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { wordServerError } from '../online/server.js';
import { ownName } from '../storage/name.js';

export function isMe(member: Member | null): boolean {
  return !!member && member.id === ownName()?.id;
}

/** A name that leads to its player's page. `bdi` keeps a right-to-left name from turning the text around it. */
export function MemberName({ member }: { member: Member | null }): VNode {
  if (!member) return <span class="member nameless">{t().club.noName}</span>;
  return (
    <span class="member">
      <a href={`#/player/${member.id}`}>
        <bdi>{member.name}</bdi>
      </a>
      <MemberTags member={member} />
    </span>
  );
}

export function MemberTags({ member }: { member: Member }): VNode {
  return (
    <>
      {member.bot && <span class="tag">{t().club.bot}</span>}
      {isMe(member) && <span class="tag own">{t().you}</span>}
    </>
  );
}

export function Unrated(): VNode {
  return (
    <div class="vacant">
      <Icon name="cup" />
      <p>{t().club.unrated}</p>
    </div>
  );
}

export function More({ more, error }: { more?: () => void; error?: unknown }): VNode {
  return (
    <>
      {!!error && (
        <p class="complaint" role="alert">
          {wordServerError(error)}
        </p>
      )}
      {more && (
        <button class="more" onClick={more}>
          {error ? t().club.retry : t().club.more}
        </button>
      )}
    </>
  );
}

/** Floats over the screen, so that its coming moves nothing. */
export function Notice({ text }: { text: string | false }): VNode {
  return (
    <p class="club-notice" role="alert">
      {text}
    </p>
  );
}
