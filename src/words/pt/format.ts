import { Format } from '../format.js';
import { quoteWith } from '../wording.js';

export const format = new Format('pt-BR');

export const quoted = quoteWith('“', '”');

export const shotCount = (count: number): string => format.count(count, { one: 'tiro', other: 'tiros' });
