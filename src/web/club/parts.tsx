import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Member } from '../../protocol/club.js';
import { Icon } from '../controls/icon.js';
import { t } from '../language.js';
import { client, wordServerError } from '../online/client.js';
import { type Request, useRequest } from '../online/use-request.js';

/** How long a failure is told, in milliseconds. */
const TOLD = 10_000;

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
      {client.name.is(member) && <span class="tag own">{t().you}</span>}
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

interface Pages<Page> {
  readonly pages: readonly Page[];
  /** Why the last try failed. */
  readonly error: unknown;
  /** Fetches the next page, or tries again. Absent at the end of the list. */
  readonly more?: () => void;
}

/** A long list of the server's, as far as the reader has asked for it. */
export function usePages<Page extends { readonly next: string | null }>(
  fetchPage: (after?: string) => Promise<Page>,
): Pages<Page> {
  const [pages, setPages] = useState<Page[]>([]);
  const { send, error } = useRequest();
  const next = pages.at(-1)?.next;
  const fetchNext = (): void => send(async () => setPages([...pages, await fetchPage(next ?? undefined)]));
  useEffect(fetchNext, []);
  return { pages, error, more: next || error ? fetchNext : undefined };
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

export function Notice({ request, lasting }: { request: Request; lasting?: string | false }): VNode {
  useEffect(() => {
    const timer = request.error ? setTimeout(request.reset, TOLD) : undefined;
    return () => clearTimeout(timer);
  }, [request.error]);
  return (
    <p class="floating club-notice" role="alert">
      {lasting || request.complaint}
    </p>
  );
}
