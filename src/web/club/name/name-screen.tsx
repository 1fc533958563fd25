import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { ConfirmButton } from '../../controls/confirm-button.js';
import { t } from '../../language.js';
import { LapsedNotice } from '../../online/lapsed-notice.js';
import { checkName, club } from '../../online/server.js';
import { useRequest } from '../../online/use-request.js';
import { rename } from '../../route.js';
import { forgetName, ownName } from '../../storage/name.js';
import { CodeForm } from './code-form.js';
import { NameForm } from './name-form.js';
import { OwnCode } from './own-code.js';

/** All that can be done with a name. `code` comes from a link that another device showed. */
export function NameScreen({ code }: { code?: string }): VNode {
  const own = ownName();
  const heading = useRef<HTMLHeadingElement>(null);
  const removal = useRequest();
  // The code is a key, so neither the address nor the Back button may keep it.
  useLayoutEffect(() => rename('name'), []);
  useEffect(() => void checkName(), []);

  async function remove(): Promise<void> {
    await club.removeName();
    forgetName();
    heading.current?.focus();
  }

  return (
    <div class="name-screen">
      <h1 ref={heading} tabIndex={-1}>
        {t().name.title}
      </h1>
      <LapsedNotice />
      <section class="card">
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
      <CodeForm linked={code} />
    </div>
  );
}
