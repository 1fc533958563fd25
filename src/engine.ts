// The entry point that is safe in a browser.
export * from './library/exports.js';
