/** Typed ship sizes, with 0 for what is not a number. A phone's number pad has no space, so `4332` is four ships. */
export function readSizes(text: string): number[] {
  const words = text.normalize('NFKC').match(/[^\s,.;、-]+/g) ?? [];
  const sizes = words.flatMap((word) => (/^\d{3,}$/.test(word) ? [...word] : [word]));
  return sizes.map((size) => (/^\d+$/.test(size) ? Number(size) : 0));
}
