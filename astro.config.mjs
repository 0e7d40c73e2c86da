import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { afterBuild } from './src/build/after-build.ts';
import { chunks } from './src/build/chunks.ts';
import { OLDEST_BROWSERS } from './src/build/oldest-browsers.ts';

const site = process.env.SITE_URL || undefined;
const NOISE = /annotation that Rollup cannot interpret|dynamic import will not move module/;

export default defineConfig({
  site,
  base: process.env.BASE_PATH || '/',
  trailingSlash: 'always',
  // A linked stylesheet would hold up a cold link's first paint for a round trip.
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
  vite: {
    // Astro reads this from tsconfig.json, but not for a worker's bundle.
    resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
    build: {
      cssTarget: OLDEST_BROWSERS,
      cssMinify: 'lightningcss',
      // Zod's comments, and a tracker's early import of what its calculators import late, are nothing to act on.
      rollupOptions: { onLog: (level, log, print) => NOISE.test(log.message) || print(level, log) },
    },
  },
  markdown: { syntaxHighlight: false },
  // Vite compiles JSX itself. Left on, the Preact integration would put every file through Babel first.
  integrations: [mdx(), preact({ exclude: '**' }), site && sitemap(), chunks(), afterBuild()],
});
