import type { VNode } from 'preact';
import { QrCode } from '../controls/qr-code.js';
import { ShareLink } from '../controls/share-link.js';
import { t } from '../language.js';

export function Invitation({ link }: { link: string }): VNode {
  return (
    <div class="card invitation">
      <div>
        <p>{t().sendLink}</p>
        <ShareLink link={link} />
      </div>
      <figure>
        <QrCode text={link} />
        <figcaption class="small">{t().scanCode}</figcaption>
      </figure>
    </div>
  );
}
