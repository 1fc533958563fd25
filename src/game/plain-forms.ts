// `normalize` is quadratic in a run of combining marks, and makes 18 characters of some single ones.
// These do its work on a file's text in linear time.

const LAST_ASCII = 0x7f;
const LAST_SINGLE_UNIT = 0xffff;
/** Enough for `Ⅷ` or `(10)`. A sign that stands for a whole phrase is left as it is. */
const LONGEST_FORM = 4;
/** Unicode's stream-safe text (UAX #15) has at most 30 marks in a row. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;

const staysAsItIs = new Uint8Array(0x110000);
const forms = new Map<number, string>();

/** Full-width, no-break and styled characters become the ordinary ones. */
export function plainForms(text: string): string {
  let plain = '';
  let copied = 0;
  for (let at = 0; at < text.length;) {
    const code = text.codePointAt(at)!;
    const next = at + (code > LAST_SINGLE_UNIT ? 2 : 1);
    const form = code <= LAST_ASCII || staysAsItIs[code] ? undefined : formOf(code);
    if (form !== undefined) {
      plain += text.slice(copied, at) + form;
      copied = next;
    }
    at = next;
  }
  return plain + text.slice(copied);
}

/** Joins accents to their letters. */
export function composed(text: string): string {
  return text.replace(EXCESS_MARKS, '$1').normalize();
}

function formOf(code: number): string | undefined {
  const known = forms.get(code);
  if (known !== undefined) return known;
  const sign = String.fromCodePoint(code);
  const form = sign.normalize('NFKC');
  if (form === sign || form.length > LONGEST_FORM) staysAsItIs[code] = 1;
  else forms.set(code, form);
  return forms.get(code);
}
