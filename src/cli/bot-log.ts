import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from './data-folder.js';
import { explain, warn } from './output.js';

const MAX_LOG = 4 << 20;

/** Keeps what bots write to standard error, out of the way of the screen, and says where on the way out. */
export function openBotLog(path: string = defaultPath()): (text: Buffer) => void {
  let size = 0;
  let trouble = '';
  process.once('exit', () => {
    if (trouble) warn(`The bot’s standard error could not be kept (${trouble}).`);
    else if (size > 0) warn(`The bot’s standard error is in ${path}${size >= MAX_LOG ? ' (the first 4 MiB)' : ''}`);
  });
  return (text) => {
    if (size >= MAX_LOG || trouble) return;
    try {
      if (size === 0) mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, text.subarray(0, MAX_LOG - size));
      size += text.length;
    } catch (error) {
      trouble = explain(error);
    }
  };
}

function defaultPath(): string {
  return join(dataFolder(), 'bot-logs', `${new Date().toISOString().slice(0, 10)}-${process.pid}.log`);
}
