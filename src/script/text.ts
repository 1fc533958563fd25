// Makes files as people save them read like clean ones.

import { composed, plainForms } from '../storage/node/text.js';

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
// eslint-disable-next-line no-control-regex -- old Windows editors end a file with Ctrl-Z
const INVISIBLE = /[\p{Cf}\x1a]+/gu;
// Looking for these is several times quicker than a replacement that finds none.
const STRAY = /[\p{Cf}\p{Cc}\uFFFD]/u;
const CONTROL = /\p{Cc}/u;

/** A line's fields with one space between them, and no comment. */
export function fieldsOf(line: string): string {
  return composed(content(line)).replace(SEPARATORS, ' ').trim();
}

/** A line to quote back: as it was written, but spaced as a clean file would be. `whole` is its content, if known. */
export function echo(line: string, whole?: string): string {
  const text = whole !== undefined && line.length <= MAX_ECHO ? whole : content(line.slice(0, MAX_ECHO));
  return TIDY.test(text) ? text : printable(text.replace(GAPS, ' ').trim());
}

/** Control characters become visible, so that a file can't drive the terminal. */
export function printable(text: string): string {
  return CONTROL.test(text) ? text.replace(/\p{Cc}/gu, '\uFFFD') : text;
}

export function plainNumber(digits: string): string {
  return digits[0] > '0' ? digits : digits.replace(/^\+?(-?)0*(?=\d)/, '$1');
}

/** A line in ordinary characters, without its comment. */
export function content(line: string): string {
  if (ORDINARY.test(line)) return line;
  const text = plainForms(STRAY.test(line) ? line.replace(INVISIBLE, '').replace(/\uFFFD+/g, ' ') : line);
  const comment = text.indexOf('#');
  return comment < 0 ? text : text.slice(0, comment);
}
