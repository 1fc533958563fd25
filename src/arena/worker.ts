export { runHeat } from './batch.js';
