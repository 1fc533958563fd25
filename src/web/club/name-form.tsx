import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { isolate, NameNotice } from '../online/players.js';
import { useRequest } from '../online/use-request.js';

/** Offers a name to a player without one, and otherwise says who they are. */
export function NameBox(): VNode {
  const own = client.name.current;
  const link = useRef<HTMLAnchorElement>(null);
  const [taken, setTaken] = useState(false);
  useEffect(() => void client.checkName(), []);
  // The form, which had the keyboard, is gone.
  useEffect(() => {
    if (taken) link.current?.focus();
  }, [taken]);
  return (
    <section class="card name-box" aria-label={t().name.title}>
      <NameNotice />
      {!client.name.held && <p class="small">{t().name.invitation}</p>}
      {!client.name.held && <NameForm onTaken={() => setTaken(true)} />}
      <a ref={link} href="#/name">
        {own ? t().name.playingAs(isolate(own.name)) : t().name.enter}
      </a>
    </section>
  );
}

/** Takes a name, or changes the one that the player has. */
export function NameForm({ onTaken }: { onTaken?: () => void }): VNode {
  const own = client.name.current;
  const [typed, setTyped] = useState<string>();
  const { send, reset, done, complaint } = useRequest();
  const text = typed ?? own?.name ?? '';

  async function save(): Promise<void> {
    await (own ? client.name.rename(text) : client.name.take(text));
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
        {complaint ?? (done && own && !client.name.unsaved && t().name.saved)}
      </p>
    </form>
  );
}
