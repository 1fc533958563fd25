import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isLoopback } from '../../protocol/links.js';
import { t } from '../language.js';
import type { QrDrawing } from './qr-drawing.js';

export function ShareLink({ link }: { link: string }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // Plain HTTP has no clipboard API.
      if (document.execCommand('copy')) setCopied(link);
    }
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: t().title, url: link });
    } catch (error) {
      // Closing the sheet is the player's own choice. If it never opened, the link is at least copied.
      if ((error as DOMException).name !== 'AbortError') await copy();
    }
  }

  return (
    <div class="share">
      {'share' in navigator && (
        <button class="primary" onClick={() => void share()}>
          {t().share}
        </button>
      )}
      <input
        ref={box}
        readOnly
        aria-label={t().link}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button aria-live="polite" onClick={() => void copy()}>
        {copied === link ? t().copied : t().copy}
      </button>
      {isLoopback(link) && <p class="small">{t().loopback}</p>}
    </div>
  );
}

/** Dark on light in both themes, since many scanners read nothing else. Its place is kept while the encoder loads. */
export function QrCode({ text }: { text: string }): VNode | null {
  const [drawing, setDrawing] = useState<QrDrawing | 'failed'>();
  useEffect(() => {
    import('./qr-drawing.js').then(({ drawQr }) => setDrawing(drawQr(text))).catch(() => setDrawing('failed'));
  }, [text]);
  if (drawing === 'failed') return null;
  if (!drawing) return <span class="qr-code" />;
  return (
    <svg class="qr-code" role="img" aria-label={t().qrCode} viewBox={`0 0 ${drawing.size} ${drawing.size}`}>
      <path d={drawing.path} shape-rendering="crispEdges" />
    </svg>
  );
}
