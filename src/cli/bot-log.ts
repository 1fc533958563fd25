import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from '../storage/node/data-folder.js';
import { explain, warn } from './output.js';

const MAX_LOG_MIB = 4;
const MAX_LOG = MAX_LOG_MIB << 20;

/** Keeps what a bot writes to standard error, out of the way of the screen, and says where on the way out. */
export function openBotLog(path: string = `${runPath('bot-logs')}.log`, name?: string): (text: Buffer) => void {
  const log = keepLog(path);
  let written = false;
  process.once('exit', () => {
    const whose = name === undefined ? 'The bot’s standard error' : `The standard error of ${name}`;
    if (written) warn(`${whose} is in ${path}${log.isFull() ? ` (the first ${MAX_LOG_MIB} MiB)` : ''}`);
  });
  return (text) => {
    written = log.write(text) || written;
  };
}

/** The file is made at the first write, and trouble with it never stops a game. `write` says whether the text was kept. */
export function keepLog(path: string): { write(text: Buffer): boolean; isFull(): boolean } {
  let size = 0;
  let failed = false;
  const isFull = (): boolean => size >= MAX_LOG;
  function write(text: Buffer): boolean {
    if (isFull() || failed) return false;
    try {
      if (size === 0) mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, text.subarray(0, MAX_LOG - size));
      size += text.length;
    } catch (error) {
      failed = true;
      process.once('exit', () => warn(`The bot’s standard error could not be kept (${explain(error)}).`));
    }
    return !failed;
  }
  return { write, isFull };
}

/** A name of this run's own, in that part of the data folder. */
export function runPath(part: string): string {
  return join(dataFolder(), part, `${new Date().toISOString().slice(0, 10)}-${process.pid}`);
}
