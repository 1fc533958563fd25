/** What `<bdi>` does, for a name inside a sentence: one written from right to left leaves the words around it in order. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}
