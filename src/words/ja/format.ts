import { Format } from '../format.js';
import { quoteWith } from '../wording.js';

export const format = new Format('ja');

export const quoted = quoteWith('「', '」');
