import { encode } from 'uqr';

/** In modules: the light margin that the standard asks for. */
const QUIET_ZONE = 4;

/** The dark modules as an SVG path, on a square of `size`. */
export interface QrDrawing {
  readonly size: number;
  readonly path: string;
}

export function drawQr(text: string): QrDrawing {
  const { size, data } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}
