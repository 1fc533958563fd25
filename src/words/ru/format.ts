import { Format } from '../format.js';
import { quoteWith } from '../wording.js';

export const format = new Format('ru');

export const quoted = quoteWith('«', '»');

// These read the same as subject and as object.
export const shotCount = (count: number): string =>
  format.count(count, { one: 'выстрел', few: 'выстрела', many: 'выстрелов', other: 'выстрела' });
export const deckCount = (count: number): string =>
  format.count(count, { one: 'палуба', few: 'палубы', many: 'палуб', other: 'палубы' });
export const hintCount = (count: number): string =>
  format.count(count, { one: 'подсказка', few: 'подсказки', many: 'подсказок', other: 'подсказки' });
