import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where this user's games are kept. It may not exist yet. */
export function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, 'battleship');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'battleship');
  const base = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(homedir(), base, 'battleship');
}

export function gamesFolder(): string {
  return join(dataFolder(), 'games');
}

export function defaultDatabase(): string {
  return join(dataFolder(), 'server.db');
}
