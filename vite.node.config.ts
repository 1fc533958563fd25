import { defineConfig } from 'vite';

/** The small libraries go inside the bundle. The server's stay in node_modules, as some load files of their own. */
const BUNDLED = [
  '@exodus/bytes',
  '@preact/signals-core',
  'commander',
  'partysocket',
  'picocolors',
  'pure-rand',
  'zod',
  /^@clack\//,
  /^fast-(string|wrap)-/,
  'sisteransi',
];

const command = defineConfig({
  ssr: { noExternal: BUNDLED },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    minify: true,
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        worker: 'src/arena/batch.ts',
        'sqlite-thread': 'src/server/store/sqlite-thread.ts',
        'fleet-check': 'src/server/games/fleet-check.ts',
        pairing: 'src/server/tournaments/pairing.ts',
      },
      output: {
        // Hosts' service files name dist/cli/main.cjs.
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        // Left to itself, the bundler spreads a game over fifty files.
        codeSplitting: {
          groups: [
            { name: 'base', test: /node_modules\/commander\/|src\/cli\/output\.ts$/, priority: 1 },
            { name: 'play', test: /src\/cli\/commands\/play\/index\.ts$/ },
          ],
        },
      },
    },
  },
});

const library = defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/library',
    rolldownOptions: { input: ['src/index.ts', 'src/engine.ts'], output: { chunkFileNames: '[name]-[hash].js' } },
  },
});

export default defineConfig(({ mode }) => (mode === 'library' ? library : command));
