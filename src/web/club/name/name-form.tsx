import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../language.js';
import { club } from '../../online/server.js';
import { useRequest } from '../../online/use-request.js';
import { keepName, ownName } from '../../storage/name.js';

/** Takes a name, or changes the one that the player has. */
export function NameForm({ onTaken }: { onTaken?: () => void }): VNode {
  const own = ownName();
  const [typed, setTyped] = useState<string>();
  const { send, reset, done, complaint } = useRequest();
  const text = typed ?? own?.name ?? '';

  async function save(): Promise<void> {
    keepName(own ? { ...own, ...(await club.rename(text)) } : await club.takeName(text));
    setTyped(undefined);
    onTaken?.();
  }

  function submit(event: Event): void {
    event.preventDefault();
    send(save);
  }

  function type(now: string): void {
    setTyped(now);
    reset();
  }

  return (
    <form class="name-form" onSubmit={submit}>
      <input
        dir="auto"
        autocomplete="nickname"
        spellcheck={false}
        aria-label={t().name.title}
        aria-invalid={!!complaint}
        placeholder={t().name.title}
        value={text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <button class={own ? '' : 'primary'}>{own ? t().name.change : t().name.take}</button>
      <p class={complaint ? 'complaint' : 'small'} role="status">
        {complaint ?? (done && own && t().name.saved)}
      </p>
    </form>
  );
}
