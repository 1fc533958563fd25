import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the page works from any folder of any static host.
  base: './',
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
});
