import { defineConfig, type Plugin } from 'vite';

const BUNDLED = [
  '@exodus/bytes',
  'commander',
  'partysocket',
  'picocolors',
  'pure-rand',
  'zod',
  /^@clack\//,
  /^fast-(string|wrap)-/,
  'sisteransi',
];

/** Commander loads child_process at once, for commands that are other programs. None of ours is. */
const lateChildProcess: Plugin = {
  name: 'late-child-process',
  transform: {
    filter: { id: /commander\/lib\/command\.js$/ },
    handler: (code) =>
      code.replace("require('node:child_process')", "{ get spawn() { return require('node:child_process').spawn; } }"),
  },
};

// The command is bundled as CommonJS, with the libraries that every start needs inside it:
// Node's ES module loader, or loading them file by file, would break the start-up budget.
const command = defineConfig({
  plugins: [lateChildProcess],
  ssr: {
    noExternal: BUNDLED,
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    minify: true,
    rolldownOptions: {
      input: {
        main: 'src/cli/start.ts',
        program: 'src/cli/main.ts',
        worker: 'src/arena/worker.ts',
        'sqlite-thread': 'src/server/store/sqlite-thread.ts',
      },
      output: {
        format: 'cjs',
        // Code that runs from kept bytecode can't call import().
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
        // Each file costs half a millisecond to load, so what `play` needs at once goes into one.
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
