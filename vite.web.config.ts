import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build, defineConfig, type Plugin } from 'vite';
import type { Release } from './src/web/offline/release.js';

/** The manual names these. Newer syntax is rewritten for them, and test/page-browsers.test.ts refuses what they lack. */
export const OLDEST_BROWSERS = { chrome: '117', firefox: '121', safari: '16.2' };
const TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

/**
 * `import address from './worker.ts?chunk'` builds a worker together with the page, so that the code they share is
 * fetched once. Vite's own workers are built apart, each with a copy of it.
 */
const chunkAddresses: Plugin = {
  name: 'chunk-addresses',
  enforce: 'pre',
  load(id) {
    const [path, query] = id.split('?');
    if (query !== 'chunk') return undefined;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: path })};`;
  },
};

const finish: Plugin = {
  name: 'finish',
  async writeBundle({ dir = '' }) {
    await buildServiceWorker(dir);
    // A .br and a .gz beside each file, so that the server never compresses anything. A PNG would not shrink.
    const texts = (await filesIn(dir)).filter((path) => !path.endsWith('.png'));
    await Promise.all(texts.map((path) => compressFile(join(dir, path))));
  },
};

/** Built last, because it lists every other file. It is a classic script, which every browser can run. */
export async function buildServiceWorker(dir: string): Promise<void> {
  const files: Release['files'] = {};
  for (const path of await filesIn(dir)) {
    // Some hosts redirect index.html to its folder, and a redirected answer can't open a page.
    files[path === 'index.html' ? '' : path] = `sha256-${hash(await readFile(join(dir, path)))}`;
  }
  const release: Release = { version: hash(JSON.stringify(files)), files };
  await build({
    configFile: false,
    logLevel: 'warn',
    define: { RELEASE: JSON.stringify(release) },
    build: {
      target: TARGET,
      outDir: dir,
      emptyOutDir: false,
      rolldownOptions: {
        input: 'src/web/offline/service-worker/service-worker.ts',
        output: { format: 'iife', entryFileNames: '[name].js' },
      },
    },
  });
}

function hash(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('base64');
}

async function filesIn(dir: string): Promise<string[]> {
  const paths = await readdir(dir, { recursive: true });
  return paths
    .filter((path) => extname(path))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

async function compressFile(path: string): Promise<void> {
  const content = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
}

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the page works from any folder of any static host.
  base: './',
  plugins: [chunkAddresses, finish],
  build: {
    target: TARGET,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: {
      // A browser without it only fetches the same files a moment later.
      polyfill: false,
      // A script preloads through the document, which a worker lacks.
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    // A slow machine is no cause for a warning at a player's first start.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
