import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { table } from '../src/terminal/render/layout.js';

export const scratch = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Extra certificates slow every start of Node alike, which would flatter a ratio. */
export const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, XDG_DATA_HOME: scratch };

export function milliseconds(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function report(rows: readonly (readonly string[])[]): void {
  console.log(table(rows, [...rows[0].keys()].slice(1)).join('\n'));
}

/** The milliseconds and the peak megabytes of one run of Node. */
export function measureProcess(...args: string[]): string[] {
  const probe = join(scratch, 'peak.cjs');
  writeFileSync(probe, `process.on('exit', () => console.error(process.resourceUsage().maxRSS));`);
  let peak = '';
  const time = milliseconds(() => {
    const { status, stderr } = spawnSync('node', ['--require', probe, ...args], { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    peak = stderr;
  });
  return [time.toFixed(0), (Number(peak) / 1024).toFixed(0)];
}
