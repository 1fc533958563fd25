const NUL = 0;
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const NEXT_LINE = 0x85;
const LINE_SEPARATOR = 0x2028;
const PARAGRAPH_SEPARATOR = 0x2029;

/** Goes once through the lines of a text that are not empty, dropping NULs. It never holds more than one line. */
export class LineReader {
  readonly #text: string;
  readonly #longest: number;
  #at = 0;
  #number = 1;

  /** A line is cut after `longest` characters. */
  constructor(text: string, longest: number) {
    this.#text = text;
    this.#longest = longest;
  }

  /** The number of the line that was read last, from 1. */
  get number(): number {
    return this.#number;
  }

  read(): string | undefined {
    this.#skipEmptyLines();
    const text = this.#text;
    const start = this.#at;
    let at = start;
    let end = start;
    let kept = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (endsLine(code)) break;
      if (code === NUL || kept === this.#longest) continue;
      kept++;
      end = at + 1;
    }
    this.#at = at;
    if (kept === 0) return undefined;
    const line = text.slice(start, end);
    return kept === line.length ? line : line.replace(/\0+/g, '');
  }

  #skipEmptyLines(): void {
    const text = this.#text;
    let at = this.#at;
    let previous = NUL;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NUL) continue;
      if (!endsLine(code)) break;
      if (code !== LINE_FEED || previous !== RETURN) this.#number++;
      previous = code;
    }
    this.#at = at;
  }
}

function endsLine(code: number): boolean {
  if (code < NEXT_LINE) return code === LINE_FEED || code === RETURN;
  return code === NEXT_LINE || code === LINE_SEPARATOR || code === PARAGRAPH_SEPARATOR;
}
