export { runHeat } from './heat.js';
