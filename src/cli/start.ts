#!/usr/bin/env node
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Loads the bundle's files with the bytecode that the build kept for them, which spares compiling them at every start.
// Bytecode suits one build of Node, which its name gives; any other compiles the source as usual.
// Node 22 can do this alone, with module.enableCompileCache, but Node 20 can't.

interface Chunk {
  exports: object;
}

const chunks = new Map<string, Chunk>();

function load(name: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the bundle is CommonJS
  if (!name.startsWith('./')) return require(name);
  return (chunks.get(name) ?? run(name)).exports;
}

function run(name: string): Chunk {
  const filename = join(__dirname, name);
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.bytecode`;
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  // Kept on the way out, so that it holds every function that was called.
  if (process.env.BATTLESHIP_KEEP_BYTECODE)
    process.once('exit', () => writeFileSync(bytecode, script.createCachedData()));

  const chunk = { exports: {} };
  chunks.set(name, chunk);
  const define = script.runInThisContext() as (...scope: unknown[]) => void;
  define(chunk.exports, load, chunk, filename, __dirname);
  return chunk;
}

load('./program.cjs');
