import { spawnSync } from 'node:child_process';

export const ONE_SHIP = '{"ships":[{"name":"Submarine","at":"A1","direction":"right"}]}';

/** A bot for a fleet of one cell, which starts in a millisecond. It hides at A1 and fires there. `$game` counts its games. */
export function shellBot({
  start = ':',
  place = `echo '${ONE_SHIP}'`,
  shoot = `echo '{"cells":["A1"]}'`,
  result = ':',
} = {}) {
  const cases = Object.entries({ start: `game=$((game+1)); ${start}`, place, shoot, result });
  return `while read -r line; do case $line in ${cases.map(([type, deed]) => `'{"type":"${type}"'*) ${deed};;`).join(' ')} esac; done`;
}

/** A zombie has ended, however long the system takes to reap it. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
