import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { slug } from '../core/format';

/** What the script of every page holds. Islands use that copy. */
const PAGE =
  /\/src\/(browser|saves|search)\/(address|storage|element|toast|share|page|page-lists|settings|keys|taps|open-search)\.ts$|vite\/preload-helper/;
const PREACT = /\/node_modules\/(preact\/|@astrojs\/preact\/dist\/)/;
const COPIED = /\/src\/.*\.tsx?$|\/node_modules\/zod\/(?!.*locales)/;

/**
 * Gives each island its own copy of the modules that it imports, so that it is one file with nothing unused in it.
 * Left alone, the bundler makes a file of every module that two tools share, and a tool's forty small files gzip to
 * half as much again. The price is a longer build and a larger offline download.
 */
const ownCopies: Plugin = {
  name: 'glovebox:own-copies',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    const isIsland = importer.endsWith('.tsx') && this.getModuleInfo(importer)?.isEntry;
    const [file, island] = isIsland ? [importer, slug(importer.replace(/.*\/src\//, ''))] : importer.split('?island=');
    const resolved = island && (await this.resolve(source, file));
    if (!resolved || !COPIED.test(resolved.id) || PAGE.test(resolved.id)) return null;
    return { ...resolved, id: `${resolved.id}?island=${island}` };
  },
};

const manualChunks = (id: string): string | undefined =>
  PAGE.test(id) ? 'page' : PREACT.test(id) ? 'preact' : undefined;

/** A page fetches at most three scripts: its own, Preact, and its tool. */
export function fewChunks(): AstroIntegration {
  return {
    name: 'glovebox:chunks',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => {
        if (target !== 'client') return;
        const build = {
          minify: 'terser',
          modulePreload: false,
          reportCompressedSize: false,
          rollupOptions: { preserveEntrySignatures: 'allow-extension', output: { manualChunks } },
        } as const;
        updateConfig({ plugins: [ownCopies], build });
      },
    },
  };
}
