/**
 * For each of these names, a mark short enough for a cell that no other has: the number in it, or its initial.
 * Names that share an initial add a letter that sets them apart, so Carrier and Cruiser are Ca and Cr.
 */
export function shipMarks(names: readonly string[]): Map<string, string> {
  const distinct = [...new Set(names)];
  const marks = new Map<string, string>();
  for (const name of distinct) {
    const others = distinct.filter((other) => other !== name);
    const taken = [...marks.values()];
    marks.set(name, candidates(name, others).find((mark) => !taken.includes(mark)) ?? `#${marks.size + 1}`);
  }
  return marks;
}

/** The best first. */
function candidates(name: string, others: readonly string[]): string[] {
  const [initial, ...rest] = lettersOf(name);
  const rivals = others.map(lettersOf).filter(([first]) => first === initial);
  const telling = rest.filter((letter, index) => rivals.every((rival) => rival[index + 1] !== letter));
  const number = /\d{1,2}/.exec(name) ?? [];
  const alone = initial && rivals.length === 0 ? [initial] : [];
  return [...number, ...alone, ...[...telling, ...rest].map((letter) => initial + letter)];
}

function lettersOf(name: string): string[] {
  return name.match(/\p{L}/gu) ?? [];
}
