import { BotLog, MAX_LOG_MIB } from '../storage/node/bot-log.js';
import { explain, warn } from './output.js';

/** Keeps what bots write to standard error, out of the way of the screen, and says where on the way out. */
export function openBotLog(path?: string): (text: Buffer) => void {
  const log = new BotLog(path);
  process.once('exit', () => {
    const part = log.isFull ? ` (the first ${MAX_LOG_MIB} MiB)` : '';
    if (log.failure) warn(`The bot’s standard error could not be kept (${explain(log.failure)}).`);
    else if (!log.isEmpty) warn(`The bot’s standard error is in ${log.path}${part}`);
  });
  return (text) => log.write(text);
}
