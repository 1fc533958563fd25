export { runBatch } from './batch.js';
