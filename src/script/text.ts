// Makes files as people save them read like clean ones.

const MAX_ECHO = 1000;

/** What reading leaves of a character that was not UTF-8: an accent, a quote or a no-break space, say. */
export const LOST = '\uFFFD';

/** A whole number, perhaps with the `.0` that a spreadsheet adds. */
export const NUMBER = '([-+]?\\d+)(?:\\.0+)?';

/** A line's fields with one space between them, and no comment. */
export function fieldsOf(line: string): string {
  if (/^\w+(?: \w+){0,3}$/.test(line)) return line;
  return content(line)
    .replace(/[\s,;"“”、]+/g, ' ')
    .trim();
}

/** A line to quote back: as it was written, but spaced as a clean file would be. */
export function echo(line: string): string {
  const text = content(line.slice(0, MAX_ECHO))
    .replace(/[,;]+(?![,;]* \S)/g, ' ')
    .replace(/\s+/g, ' ');
  return printable(text.trim());
}

/** Control characters become visible, so that a file can't drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

export function plainNumber(digits: string): string {
  return digits[0] > '0' ? digits : digits.replace(/^\+?(-?)0*(?=\d)/, '$1');
}

function content(line: string): string {
  // eslint-disable-next-line no-control-regex -- old Windows editors end a file with Ctrl-Z
  const visible = line.normalize('NFKC').replace(/[\p{Cf}\x1a]/gu, '');
  const text = visible.replace(/\uFFFD+/g, ' ');
  const comment = text.indexOf('#');
  return comment < 0 ? text : text.slice(0, comment);
}
