import type { SpotRefusal } from '../game/read-spot.js';
import type { RecordRefusal } from '../game/record.js';
import type { AnswerRefusal } from '../play/read-answers.js';
import type { SeatRefusal } from '../play/seat.js';
import type { CallRefusal } from '../play/volley.js';

/** A sentence for each code of a kind. One that needs the code's data is a function of it. */
export type Wording<Coded extends { readonly code: string }> = {
  readonly [Code in Coded['code']]: string | ((data: Coded & { readonly code: Code }) => string);
};

/** Whatever a player may be refused on either screen. */
export type AnyRefusal = SeatRefusal | RecordRefusal | CallRefusal | { readonly code: 'record-too-large' };

/** Only the terminal takes typed places, answers and requests for a hint. */
export type TerminalRefusal = AnyRefusal | SpotRefusal | AnswerRefusal | { readonly code: 'no-hints' };

export function say<Coded extends { readonly code: string }>(wording: Wording<Coded>, coded: Coded): string {
  const sentence = wording[coded.code as Coded['code']];
  return typeof sentence === 'string' ? sentence : sentence(coded);
}

const LONGEST_QUOTE = 30;

/** What someone typed, in a sentence of ours, between a language's quotation marks. */
export function quoteWith(open: string, close: string): (text: string) => string {
  return (text) => open + (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text) + close;
}

export const quote = quoteWith('"', '"');
