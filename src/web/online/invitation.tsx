import type { VNode } from 'preact';
import { isLoopback } from '../../protocol/links.js';
import { QrCode } from '../controls/qr-code.js';
import { ShareLink } from '../controls/share-link.js';
import { t } from '../language.js';

export function Invitation({ link }: { link: string }): VNode {
  return (
    <div class="card invitation">
      <div>
        <p>{t().sendLink}</p>
        <ShareLink link={link} />
        {isLoopback(link) && <p class="small">{t().loopback}</p>}
      </div>
      <figure>
        <QrCode text={link} />
        <figcaption class="small">{t().scanCode}</figcaption>
      </figure>
    </div>
  );
}
