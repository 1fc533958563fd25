import * as fs from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { GameRecord } from '../../game/record.js';

/** What is saved holds a fleet or a secret, so only its owner may read it. */
export const PRIVATE = 0o600;

export function writeRecord(path: string, record: GameRecord): void {
  writeJson(path, record);
}

export function addRecord(path: string, record: GameRecord): void {
  addFile(path, `${JSON.stringify(record)}\n`);
}

/**
 * Makes a file in one step, so that a kill leaves all of it or none. Any file of that name moves to `name.1.json`
 * or the next free number, even amid rival writers.
 */
export function addFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    fs.writeFileSync(draft, text, { mode: PRIVATE });
    while (!putInPlace(draft, path)) moveAside(path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** False if the name is taken. */
function putInPlace(draft: string, path: string): boolean {
  try {
    fs.linkSync(draft, path);
  } catch {
    // Either it is taken, or the disk has no links, as a memory stick has none. There the name is claimed first.
    if (!claim(path)) return false;
    fs.renameSync(draft, path);
  }
  return true;
}

/** Makes an empty file. False if the name is taken. */
function claim(path: string): boolean {
  try {
    fs.writeFileSync(path, '', { flag: 'wx', mode: PRIVATE });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function moveAside(path: string): void {
  let number = 1;
  while (!claim(numbered(path, number))) number++;
  try {
    fs.renameSync(path, numbered(path, number));
  } catch (error) {
    fs.rmSync(numbered(path, number));
    // A rival may have moved it first.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/** Replaces the file in one step, so that a crash leaves the old data or the new. */
export function writeJson(path: string, data: unknown): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new Error(`${path} is not a regular file`);
  const target = existing ? fs.realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(target), { recursive: true });
  try {
    fs.writeFileSync(draft, `${JSON.stringify(data)}\n`, { flush: true, mode: PRIVATE });
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Copies a file that is about to be replaced to `name.1.json`, or the next free number. */
export function keepAside(path: string, take: (copy: string) => boolean = () => true): string | undefined {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (!existing?.isFile() || existing.size === 0) return undefined;
  const copy = freeName(path, take);
  fs.copyFileSync(path, copy, fs.constants.COPYFILE_EXCL);
  fs.chmodSync(copy, PRIVATE);
  return copy;
}

/** The first of `name.1.json`, `name.2.json` and so on that can be taken, and is no file. */
export function freeName(path: string, take: (candidate: string) => boolean): string {
  for (let number = 1; ; number++) {
    const candidate = numbered(path, number);
    // Asked twice, as another process may write the file and exit in between.
    if (!fs.existsSync(candidate) && take(candidate) && !fs.existsSync(candidate)) return candidate;
  }
}

function numbered(path: string, number: number): string {
  const { dir, name, ext } = parse(path);
  return join(dir, `${name}.${number}${ext}`);
}
