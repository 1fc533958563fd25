import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../language.js';
import type { QrDrawing } from './qr-drawing.js';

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
