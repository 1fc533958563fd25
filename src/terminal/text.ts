/** Control characters become visible, so that other people's text can't drive the terminal. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- they are what this is for
  return text.replace(/[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, '\uFFFD');
}

export function quote(text: string): string {
  return `"${printable(text.length > 30 ? `${text.slice(0, 30)}…` : text)}"`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number, digits: number = 0): string {
  return `${(share * 100).toFixed(digits)}%`;
}
