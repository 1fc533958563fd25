import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from '../storage/node/data-folder.js';
import { explain, warn } from './output.js';

const MAX_LOG_MIB = 4;
const MAX_LOG = MAX_LOG_MIB << 20;

/**
 * Keeps what bots write to standard error, out of the way of the screen, and says where on the way out.
 * The file is made at the first write, and trouble with it never stops a game.
 */
export function openBotLog(path: string = defaultPath()): (text: Buffer) => void {
  let size = 0;
  let failure: unknown;
  process.once('exit', () => {
    const part = size >= MAX_LOG ? ` (the first ${MAX_LOG_MIB} MiB)` : '';
    if (failure) warn(`The bot’s standard error could not be kept (${explain(failure)}).`);
    else if (size > 0) warn(`The bot’s standard error is in ${path}${part}`);
  });
  return (text) => {
    if (size >= MAX_LOG || failure) return;
    try {
      if (size === 0) mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, text.subarray(0, MAX_LOG - size));
      size += text.length;
    } catch (error) {
      failure = error;
    }
  };
}

function defaultPath(): string {
  return join(dataFolder(), 'bot-logs', `${new Date().toISOString().slice(0, 10)}-${process.pid}.log`);
}
