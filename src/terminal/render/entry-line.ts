import { tail } from './layout.js';

/** Room for the longest chat message, even if each character takes two code units. */
const LONGEST = 440;

/** The line being typed. It remembers the part of the game in which it was begun. */
export class EntryLine {
  #text = '';
  #topic: string | undefined;
  /** Text that was handed back gives way to whatever is typed next. */
  #handedBack = false;

  get empty(): boolean {
    return this.#text === '';
  }

  add(characters: string, topic: string | undefined): void {
    if (this.#handedBack) this.clear();
    if (this.empty) this.#topic = topic;
    if (this.#text.length < LONGEST) this.#text += characters;
  }

  backspace(): void {
    this.#text = [...this.#text].slice(0, -1).join('');
    this.#handedBack = false;
  }

  clear(): void {
    this.#text = '';
    this.#handedBack = false;
  }

  take(presentTopic: string | undefined): { text: string; topic?: string } {
    const taken = { text: this.#text, topic: this.empty ? presentTopic : this.#topic };
    this.clear();
    return taken;
  }

  handBack(text: string, topic: string | undefined): void {
    if (!this.empty) return;
    this.add(text, topic);
    this.#handedBack = true;
  }

  /** The end of the text, as much as fits. */
  visible(columns: number): string {
    return tail(this.#text, columns);
  }
}
