import { expose } from 'comlink';
import { adviserWork } from '../play/adviser/work.js';
import { reviewWork } from '../play/review/work.js';

const coaching = { ...adviserWork, ...reviewWork };

export type Coaching = typeof coaching;
expose(coaching);
