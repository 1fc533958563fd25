import type { club as english } from '../en/club.js';

export const club: typeof english = {};
