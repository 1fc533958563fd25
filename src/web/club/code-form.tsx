import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Me } from '../../protocol/club.js';
import { parseNameLink, readPass } from '../../protocol/secret.js';
import type { HeldName } from '../../storage/online.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { isolate } from '../online/players.js';
import { useRequest } from '../online/use-request.js';
import { go } from '../route.js';

type Found = HeldName & Me;

/** Takes a code from another device, typed or `linked`, and asks before its name becomes this device's. */
export function CodeForm({ linked }: { linked?: string }): VNode {
  const [typed, setTyped] = useState('');
  const [malformed, setMalformed] = useState(false);
  const [offered, setOffered] = useState<Found>();
  const { send, reset, complaint } = useRequest();
  const box = useRef<HTMLInputElement>(null);

  function tryCode(text: string): void {
    const pass = passIn(text);
    setMalformed(!pass);
    if (pass) send(async () => setOffered(await client.name.lookUp(pass)));
  }

  useEffect(() => {
    if (!linked) return;
    box.current?.focus();
    tryCode(linked);
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    // A link's code is no longer in the address, so this is how it is tried again.
    tryCode(typed || (linked ?? ''));
  }

  function type(text: string): void {
    setTyped(text);
    setMalformed(false);
    reset();
  }

  return (
    <section class="card">
      <h2>{t().name.enter}</h2>
      <form class="name-form" onSubmit={submit}>
        <input
          ref={box}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-label={t().name.enter}
          value={typed}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <button>{t().name.use}</button>
        <p class="complaint" role="alert">
          {malformed ? t().name.badCode : complaint}
        </p>
      </form>
      {offered && <Offer offered={offered} onClose={() => setOffered(undefined)} />}
    </section>
  );
}

/** A link of another server is refused here, since its secret is to be sent to no other. */
function passIn(text: string): string | undefined {
  const link = parseNameLink(text);
  if (!link) return readPass(text);
  return [client.api.server, client.address.value].includes(link.server) ? link.pass : undefined;
}

/** Anyone can send a link with a code, so the safe answer has the keyboard. */
function Offer({ offered, onClose }: { offered: Found; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const displaced = client.name.displacedBy(offered);
  const question = t().name.adopt(isolate(offered.name));
  useEffect(() => dialog.current?.showModal(), []);

  async function adopt(): Promise<void> {
    await client.name.keep(offered);
    // The first screen lists the games that came with the name. Without any, it would show no sign of it.
    go(offered.games.length > 0 ? '' : `player/${offered.id}`);
  }

  return (
    <dialog ref={dialog} aria-label={question} onClose={onClose}>
      <p>{question}</p>
      {displaced && <p class="complaint">{t().name.forgets(isolate(displaced.name))}</p>}
      <div class="buttons">
        <button onClick={() => dialog.current?.close()}>{t().cancel}</button>
        <button class="primary" onClick={() => void adopt()}>
          {t().name.take}
        </button>
      </div>
    </dialog>
  );
}
