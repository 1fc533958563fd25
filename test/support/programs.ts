import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'vitest';

export function findProgram(names, moreFolders = []) {
  const folders = [...process.env.PATH.split(delimiter), ...moreFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** `test`, if the program is there. Otherwise tests are skipped by name, which in CI is a failure. */
export function testNeeding(found, advice) {
  if (found) return test;
  if (process.env.CI) throw new Error(`CI may skip no test. ${advice}`);
  const skip = (name) => {
    process.stderr.write(`Skipped "${name}". ${advice}\n`);
    test.skip(name);
  };
  return Object.assign(skip, { each: () => skip });
}
