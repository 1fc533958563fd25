import { expose } from 'comlink';
import { adviserWork } from '../play/adviser/work.js';
import { reviewWork } from '../play/review/work.js';
import { thinking } from '../play/thinking.js';

/** Everything in a game that could keep the page waiting. */
const background = { ...thinking, ...adviserWork, ...reviewWork };

export type Background = typeof background;
expose(background);
