import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../language.js';
import { isolate } from '../../online/isolate.js';
import { LapsedNotice } from '../../online/lapsed-notice.js';
import { checkName } from '../../online/server.js';
import { ownName } from '../../storage/name.js';
import { NameForm } from './name-form.js';

export { NameScreen } from './name-screen.js';

/** Offers a name to a player without one, and otherwise says who they are. */
export function NameBox(): VNode {
  const own = ownName();
  const link = useRef<HTMLAnchorElement>(null);
  const [taken, setTaken] = useState(false);
  useEffect(() => void checkName(), []);
  // The form, which had the keyboard, is gone.
  useEffect(() => {
    if (taken) link.current?.focus();
  }, [taken]);
  return (
    <section class="card name-box" aria-label={t().name.title}>
      <LapsedNotice />
      {!own && <p class="small">{t().name.invitation}</p>}
      {!own && <NameForm onTaken={() => setTaken(true)} />}
      <a ref={link} href="#/name">
        {own ? t().name.playingAs(isolate(own.name)) : t().name.enter}
      </a>
    </section>
  );
}
