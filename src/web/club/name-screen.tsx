import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isLoopback } from '../../protocol/links.js';
import { codeOf, makeNameLink } from '../../protocol/secret.js';
import type { HeldName } from '../../storage/online.js';
import { ConfirmButton } from '../controls/buttons.js';
import { QrCode } from '../controls/share.js';
import { t } from '../language.js';
import { client } from '../online/client.js';
import { NameNotice, SignOut } from '../online/players.js';
import { useRequest } from '../online/use-request.js';
import { rename } from '../route.js';
import { CodeForm } from './code-form.js';
import { NameForm } from './name-form.js';

/** All that can be done with a name. `code` comes from a link that another device showed. */
export function NameScreen({ code }: { code?: string }): VNode {
  const own = client.name.current;
  const heading = useRef<HTMLHeadingElement>(null);
  const removal = useRequest();
  // The code is a key, so neither the address nor the Back button may keep it.
  useLayoutEffect(() => rename('name'), []);
  useEffect(() => void client.checkName(), []);

  async function remove(): Promise<void> {
    await client.name.remove();
    heading.current?.focus();
  }

  return (
    <div class="name-screen">
      <h1 ref={heading} tabIndex={-1}>
        {t().name.title}
      </h1>
      <NameNotice />
      <section class="card" hidden={!!client.name.lapsed}>
        {!own && <p>{t().name.invitation}</p>}
        <NameForm />
        {own && (
          <div class="buttons">
            <ConfirmButton
              label={t().name.remove}
              question={t().name.removeSure}
              onConfirm={() => removal.send(remove)}
            />
          </div>
        )}
        <p class="complaint" role="alert">
          {removal.complaint}
        </p>
      </section>
      {own && <OwnCode key={own.id} own={own} />}
      <CodeForm linked={code ?? client.name.unansweredLink} />
    </div>
  );
}

/** The code that carries a name to another device. Someone may be looking on, so it is hidden until asked for. */
function OwnCode({ own }: { own: HeldName }): VNode {
  const [shown, setShown] = useState(false);
  const { send, done, complaint } = useRequest();
  const replace = (): Promise<unknown> => client.name.replaceCode();
  return (
    <section class="card">
      <h2>{t().name.carry}</h2>
      <p>{t().name.warning}</p>
      <div class="buttons">
        <button onClick={() => setShown(!shown)}>{shown ? t().name.hide : t().name.show}</button>
        <ConfirmButton label={t().name.replace} question={t().name.replaceSure} onConfirm={() => send(replace)} />
        <SignOut own={own} />
      </div>
      <p class={complaint ? 'complaint' : 'small'} role="status">
        {complaint ?? (done && !client.name.unsaved && t().name.saved)}
      </p>
      {shown && (
        <div class="own-code">
          <code translate={false}>{codeOf(own.secret)}</code>
          <OneTimeLink key={own.secret} />
        </div>
      )}
    </section>
  );
}

function OneTimeLink(): VNode {
  const [token, setToken] = useState<string>();
  const { send, complaint } = useRequest();
  useEffect(() => send(async () => setToken(await client.name.newLink())), []);
  if (!token) return <p class="complaint">{complaint}</p>;
  const link = makeNameLink(client.address.value, token);
  return (
    <>
      <QrCode text={link} />
      <input
        readOnly
        aria-label={t().name.carry}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class="small">{t().name.linkLife}</p>
      {isLoopback(link) && <p class="small">{t().loopback}</p>}
    </>
  );
}
