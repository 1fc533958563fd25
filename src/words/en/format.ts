import { Format } from '../format.js';

export const format = new Format('en');
