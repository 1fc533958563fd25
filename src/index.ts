export * from './engine.js';
export { battleship } from './script/battleship.js';
