import { expose } from 'comlink';
import { Adviser } from '../play/adviser/adviser.js';
import { thinking } from '../play/thinking.js';
import { counsel } from '../review/counsel.js';
import { reviewWork } from './review/work.js';

const adviser = new Adviser(counsel);

/** Everything in a game that could keep the page waiting. */
const background = {
  ...thinking,
  outlook: adviser.outlook.bind(adviser),
  report: adviser.report.bind(adviser),
  takeBack: adviser.takeBack.bind(adviser),
  ...reviewWork,
};

export type Background = typeof background;
expose(background);
