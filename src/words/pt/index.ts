import type { Words } from '../en/index.js';
import { adviser } from './adviser.js';
import { battle } from './battle.js';
import { club } from './club.js';
import { format } from './format.js';
import { game } from './game.js';
import { home } from './home.js';
import { memory } from './memory.js';
import { name } from './name.js';
import { offline } from './offline.js';
import { online } from './online.js';
import { page } from './page.js';
import { puzzle } from './puzzle.js';
import { refusals } from './refusals.js';
import { review } from './review.js';
import { twoPlayers } from './two-players.js';
import { verdict } from './verdict.js';

export const words: Words = {
  format,
  refusals,
  ...game,
  ...online,
  ...review,
  ...verdict,
  ...memory,
  ...puzzle,
  ...adviser,
  ...page,
  ...battle,
  ...home,
  ...offline,
  ...twoPlayers,
  ...name,
  ...club,
};
