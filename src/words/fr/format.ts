import { Format } from '../format.js';
import { quoteWith } from '../wording.js';

export const format = new Format('fr');

// French puts a no-break space, \u00a0, inside guillemets and before ? ! : and ;
export const quoted = quoteWith('«\u00a0', '\u00a0»');

export const shotCount = (count: number): string => format.count(count, { one: 'tir', other: 'tirs' });
