// Makes files as people save them read like clean ones.

import { composed, plainForms } from '../disk/text.js';

const MAX_ECHO = 1000;

/** What reading leaves of a character that was not UTF-8: an accent, a quote or a no-break space, say. */
export const LOST = '\uFFFD';

/** A whole number, perhaps with the `.0` that a spreadsheet adds. */
export const NUMBER = '([-+]?\\d+)(?:\\.0+)?';

export const SEPARATOR = '[\\s,;"“”、]';

const SEPARATORS = new RegExp(`${SEPARATOR}+`, 'g');
/** White space, and commas or semicolons that part fields. Those before a space and a word are punctuation. */
const GAPS = /(?:\s|(?<![,;])[,;]+(?![,;]| \S))+/g;
/** Printable ASCII, but for the `#` of a comment. */
const ORDINARY = /^[\t -"$-~]*$/;
/** Words of ordinary characters, without commas or semicolons, and one space between them. */
const TIDY = /^[!"$-+\--:<-~]+(?: [!"$-+\--:<-~]+)*$/;

/** A line's fields with one space between them, and no comment. */
export function fieldsOf(line: string): string {
  return composed(content(line)).replace(SEPARATORS, ' ').trim();
}

/** A line to quote back: as it was written, but spaced as a clean file would be. */
export function echo(line: string): string {
  const start = line.slice(0, MAX_ECHO);
  return TIDY.test(start) ? start : printable(content(start).replace(GAPS, ' ').trim());
}

/** Control characters become visible, so that a file can't drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function plainNumber(digits: string): string {
  return digits[0] > '0' ? digits : digits.replace(/^\+?(-?)0*(?=\d)/, '$1');
}

/** A line in ordinary characters, without its comment. */
export function content(line: string): string {
  if (ORDINARY.test(line)) return line;
  // eslint-disable-next-line no-control-regex -- old Windows editors end a file with Ctrl-Z
  const visible = line.replace(/[\p{Cf}\x1a]+/gu, '');
  const text = plainForms(visible.replace(/\uFFFD+/g, ' '));
  const comment = text.indexOf('#');
  return comment < 0 ? text : text.slice(0, comment);
}
