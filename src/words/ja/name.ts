import type { name as english } from '../en/name.js';

export const name: typeof english = {};
