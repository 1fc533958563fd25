import { Format } from '../format.js';
import { quoteWith } from '../wording.js';

export const format = new Format('es');

export const quoted = quoteWith('«', '»');

export const shotCount = (count: number): string => format.count(count, { one: 'disparo', other: 'disparos' });
