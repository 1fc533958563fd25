import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isLoopback } from '../../../protocol/links.js';
import { codeOf, makeNameLink } from '../../../protocol/secret.js';
import { ConfirmButton } from '../../controls/confirm-button.js';
import { QrCode } from '../../controls/qr-code.js';
import { t } from '../../language.js';
import { club, publicAddress } from '../../online/server.js';
import { useRequest } from '../../online/use-request.js';
import { keepName, type OwnName } from '../../storage/name.js';

/** The code that carries a name to another device. Someone may be looking on, so it is hidden until asked for. */
export function OwnCode({ own }: { own: OwnName }): VNode {
  const [shown, setShown] = useState(false);
  const { send, done, complaint } = useRequest();
  const link = makeNameLink(publicAddress.value, own.secret);
  const replace = async (): Promise<void> => keepName({ ...own, ...(await club.replaceSecret()) });
  return (
    <section class="card">
      <h2>{t().name.carry}</h2>
      <p>{t().name.warning}</p>
      <div class="buttons">
        <button onClick={() => setShown(!shown)}>{shown ? t().name.hide : t().name.show}</button>
        <ConfirmButton label={t().name.replace} question={t().name.replaceSure} onConfirm={() => send(replace)} />
      </div>
      <p class={complaint ? 'complaint' : 'small'} role="status">
        {complaint ?? (done && t().name.saved)}
      </p>
      {shown && (
        <div class="own-code">
          <QrCode text={link} />
          <code translate={false}>{codeOf(own.secret)}</code>
          {isLoopback(link) && <p class="small">{t().loopback}</p>}
        </div>
      )}
    </section>
  );
}
