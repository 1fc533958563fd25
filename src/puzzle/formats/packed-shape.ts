// A drawing in a few characters, as pzprjs writes one: its width and height as base-36 digits, and then a bit for each
// cell in reading order, five to a base-32 digit from the highest.

const BITS = 5;

/** How many characters a drawing takes in full, told from its first two. */
export function packedLength(packed: string): number {
  return 2 + Math.ceil((parseInt(packed[0], 36) * parseInt(packed[1], 36)) / BITS);
}

export function packShape(drawing: string): string {
  const rows = drawing.split('/');
  const bits = rows.join('').replaceAll('x', '1').replaceAll('.', '0');
  const digits = bits.replace(/.{1,5}/g, (five) => parseInt(five.padEnd(BITS, '0'), 2).toString(32));
  return rows[0].length.toString(36) + rows.length.toString(36) + digits;
}

/** Zeros may be left off the end, and bits past the last cell mean nothing. */
export function unpackShape(packed: string): string | undefined {
  if (!/^[1-9a-z]{2}[\da-v]*$/.test(packed) || packed.length > packedLength(packed)) return undefined;
  const [width, height] = [parseInt(packed[0], 36), parseInt(packed[1], 36)];
  const bits = packed.slice(2).replace(/./g, (digit) => parseInt(digit, 32).toString(2).padStart(BITS, '0'));
  const signs = bits
    .replaceAll('1', 'x')
    .replaceAll('0', '.')
    .padEnd(width * height, '.');
  return Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width)).join('/');
}
