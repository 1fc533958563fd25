// Not by way of engine.ts: the bundler would add to that file's exports whatever the scripted game shares with it.
export * from './library/exports.js';
export { battleship } from './script/battleship.js';
