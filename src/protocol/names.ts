export const NAME_LENGTH = [2, 24] as const;

/** Controls, private and unassigned characters, and those that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\p{Cn}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** Persian and emoji need some of these, so they may stay in a name. They never set it apart. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;
/** The empty Braille cell is drawn as a space too. */
const SPACES = /[\p{Zs}\u2800]+/gu;

/** Combining marks need something to stand on. */
const STANDS_ALONE = /[^\p{M} ]/u;

/** The name as it is kept, or nothing if the text can't be one. */
export function readName(text: string, longest: number = NAME_LENGTH[1]): string | undefined {
  const [shortest] = NAME_LENGTH;
  const name = text.replace(SPACES, ' ').trim().normalize('NFC');
  if (UNPRINTABLE.test(name) || [...name].length > longest) return undefined;
  const visible = visiblePart(name);
  return [...visible].length >= shortest && STANDS_ALONE.test(visible) ? name : undefined;
}

/** The same for all names that differ only in letter case, width or invisible characters. */
export function nameKey(name: string): string {
  // Down and then up, so that ẞ, ß and ss meet, as do both forms of sigma. Turkish İ leaves a dot behind.
  const folded = visiblePart(name).normalize('NFKD').toLowerCase().toUpperCase().replaceAll('I\u0307', 'I');
  return visiblePart(folded).normalize('NFKC');
}

function visiblePart(name: string): string {
  return name.replace(INVISIBLE, '').replace(SPACES, ' ').trim();
}
