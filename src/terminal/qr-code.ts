import { encode } from 'uqr';
import type { Palette } from './render/palette.js';

/** In modules. The standard asks for 4, but then an invitation would not fit 24 rows. */
const MARGIN = 2;
/** By whether the upper module is dark, then the lower. */
const BLOCKS = [
  [' ', '▄'],
  ['▀', '█'],
];

/**
 * A QR code, two modules to a character. It is black on white whatever the terminal's own colours,
 * so without colour there is none: it might come out as its negative.
 */
export function drawQrCode(text: string, palette: Palette): string[] {
  if (!palette.isColorSupported) return [];
  const { data } = encode(text, { border: MARGIN });
  const lines = [];
  for (let row = 0; row < data.length; row += 2) {
    const below = data.at(row + 1) ?? [];
    const blocks = data[row].map((dark, column) => BLOCKS[Number(dark)][Number(below[column] === true)]);
    lines.push(palette.bgWhiteBright(palette.black(blocks.join(''))));
  }
  return lines;
}
