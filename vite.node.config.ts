import { defineConfig } from 'vite';

// Libraries that every start needs are bundled: loading them file by file would double the start-up time.
export default defineConfig({
  ssr: { noExternal: ['commander', /^fast-string/, 'picocolors', 'pure-rand', 'zod'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts', engine: 'src/engine.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
