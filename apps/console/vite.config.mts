import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** The server sends these copies to every browser that takes gzip. */
const gzipCopies: Plugin = {
  name: 'gzip-copies',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) =>
        /\.(js|css)$/.test(fileName),
      )) {
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source);
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source });
      }
    },
  },
};

export default defineConfig({
  // Files find each other by relative addresses, so that one build works under any path.
  base: './',
  plugins: [gzipCopies],
  // The server swaps this for a new nonce in each answer.
  html: { cspNonce: '__NONCE__' },
  build: {
    outDir: '../../dist/apps/console',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 900,
    // "use client" is for React on a server, and means nothing here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: 'LICENSES.md' },
  },
  server: { proxy: { '/api': `http://127.0.0.1:${process.env.PORT ?? '3000'}` } },
});
