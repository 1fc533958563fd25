import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { gamesFolder } from './data-folder.js';

// A process that saves to NAME keeps an empty NAME.PID.lock beside it. The mark is made before others' are looked
// for, so of two rivals at least one sees the other. A mark counts only while its process lives.

const WORK_FILE = /^(.+)\.([1-9]\d{0,9})\.(lock|tmp)$/;
const OUR_START = '{"format":"battleship-';
/** In milliseconds: how long to wait for a file, and the longest pause between tries. */
const PATIENCE = 3000;
const LONGEST_PAUSE = 20;

const marks = new Set<string>();

/** Takes a file for this process until it exits. False if a running process has it. Its folder must exist. */
export function claim(path: string): boolean {
  return take(targetOf(path));
}

/** Takes a file just for a short piece of work, waiting for any process that is doing the same. */
export function whileClaimed<Value>(path: string, work: () => Value): Value {
  const target = targetOf(path);
  if (marks.has(markOf(target))) return work();
  const deadline = Date.now() + PATIENCE;
  while (!take(target)) {
    if (Date.now() > deadline) throw new Error(`another process holds ${path}`);
    // Two rivals may both step back, so each pauses for a different time.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * LONGEST_PAUSE);
  }
  try {
    return work();
  } finally {
    release(target);
  }
}

function targetOf(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : resolve(path);
}

function markOf(target: string): string {
  return `${target}.${process.pid}.lock`;
}

function take(target: string): boolean {
  const mark = markOf(target);
  if (marks.has(mark)) return true;
  fs.appendFileSync(mark, '');
  if (marks.size === 0) process.once('exit', releaseAll);
  marks.add(mark);
  const name = basename(target);
  const ours = dirname(target) === gamesFolder();
  if (ours) closeGamesFolder();
  const taken = sweep(dirname(target), (other) => other === name || (ours && isGame(other))).includes(name);
  if (taken) release(target);
  return !taken;
}

function release(target: string): void {
  marks.delete(markOf(target));
  fs.rmSync(markOf(target), { force: true });
  if (marks.size === 0) process.off('exit', releaseAll);
}

/** Clears away what killed processes left among the saved games. */
export function sweepGames(): void {
  closeGamesFolder();
  sweep(gamesFolder(), isGame);
}

/** Games that 1.0 and 1.1 saved are readable by all. One change to their folder hides any number of them. */
function closeGamesFolder(): void {
  try {
    fs.chmodSync(gamesFolder(), fs.statSync(gamesFolder()).mode & 0o700);
  } catch {
    // It is another user's, or on a read-only disk. Its games can still be read.
  }
}

function isGame(name: string): boolean {
  return name.endsWith('.json');
}

/** Removes dead processes' marks and drafts of the chosen files, and returns the files that others still hold. */
function sweep(folder: string, chosen: (name: string) => boolean): string[] {
  const held: string[] = [];
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const [, name, pid, kind] = WORK_FILE.exec(entry.name) ?? [];
    if (!name || !entry.isFile() || !chosen(name) || Number(pid) === process.pid) continue;
    if (!isRunning(Number(pid))) removeLeftover(join(folder, entry.name));
    else if (kind === 'lock') held.push(name);
  }
  return held;
}

/** Only what is empty, or begins as a record or a memory does, can be ours. */
function removeLeftover(path: string): void {
  try {
    const start = Buffer.alloc(OUR_START.length);
    const file = fs.openSync(path, 'r');
    const length = fs.readSync(file, start);
    fs.closeSync(file);
    if (OUR_START.startsWith(start.toString('latin1', 0, length))) fs.rmSync(path);
  } catch {
    // Someone else removed it first, or it is not this user's to remove. It blocks nothing.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function releaseAll(): void {
  for (const mark of marks) removeLeftover(mark);
}
