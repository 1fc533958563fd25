import { expose } from 'comlink';
import { thinking } from '../play/thinking.js';

expose(thinking);
