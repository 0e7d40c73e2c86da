import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { buildSync } from 'esbuild';
import sirv from 'sirv';
import type { Listing } from '../search/catalog';
import { filesUnder, pathOf } from './built-files';
import { findDeadLinks, findLostQuestions } from './dead-links';
import { writeOfflineFiles } from './offline-files';
import { writePreloads } from './preloads';
import { writeSearchIndex } from './search-index';
import { stopOn } from './stop-on';
import { dropUnusedStyles } from './unused-styles';

/** What follows the pages: preloads, the link check, the search index, the offline download and the command. */
export function afterBuild(): AstroIntegration {
  let base = '';
  return {
    name: 'glovebox',
    hooks: {
      'astro:config:done': ({ config }) => {
        base = config.base.replace(/\/$/, '');
      },
      // Only a build makes an index, so the dev server borrows the last one.
      'astro:server:setup': ({ server }) => {
        const lastBuild = sirv('dist', { dev: true });
        server.middlewares.use((request, response, next) => {
          const path = /\/(pagefind\/.*|search\/\w+\.json)/.exec(request.url ?? '')?.[0];
          if (!path) return next();
          request.url = path;
          lastBuild(request, response, next);
        });
      },
      'astro:build:done': async ({ dir }) => {
        const dist = fileURLToPath(dir);
        writePreloads(dist, base);
        dropUnusedStyles(dist);
        const html = (file: string): string => (file.endsWith('.html') ? readFileSync(join(dist, file), 'utf8') : '');
        const site = new Map(filesUnder(dist).map((file) => [pathOf(file), html(file)]));
        const dead = findDeadLinks(site, base, filesUnder('content'));
        const listingFile = join(dist, 'search-listing.json');
        const listing: Listing = JSON.parse(readFileSync(listingFile, 'utf8'));
        rmSync(listingFile);
        dead.push(...findLostQuestions(site, listing.pages, filesUnder('content')));
        stopOn(process.env.ONLY ? dead.filter((fault) => fault.includes('anchor')) : dead);
        await writeSearchIndex(dist, site, listing);
        writeOfflineFiles(dist);
        buildSync({
          entryPoints: ['src/serve/glovebox.ts'],
          outdir: 'bin',
          bundle: true,
          platform: 'node',
          format: 'esm',
          // The package has no dependencies to install. Some of those bundled here call `require`.
          banner: {
            js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
          },
        });
      },
    },
  };
}
