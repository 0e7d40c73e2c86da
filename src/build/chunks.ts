import type { AstroIntegration } from 'astro';
import type { Plugin, Rollup } from 'vite';
import { BUDGETED_TOOL, chunkGroups } from './chunk-groups';
import { OLDEST_BROWSERS } from './oldest-browsers';

const FILE_NAME = process.env.NAMED_FILES ? '_astro/[name].[hash].js' : '_astro/[hash].js';

/** How the islands are bundled. Astro builds the pages first, and then the scripts that they turned out to need. */
export function chunks(): AstroIntegration {
  const toolOf = new Map<string, string>();
  const noteTools: Plugin = {
    name: 'glovebox:tools',
    moduleParsed({ id, importedIds }) {
      const tool = BUDGETED_TOOL.exec(id)?.[1];
      if (tool) for (const imported of importedIds) toolOf.set(imported, tool);
    },
  };
  let groupOf: ReturnType<typeof chunkGroups> | undefined;
  const manualChunks: Rollup.GetManualChunk = (id, graph) => (groupOf ??= chunkGroups(graph, toolOf))(id);

  return {
    name: 'glovebox:chunks',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) =>
        updateConfig(
          target === 'server'
            ? // This bundle is run once to draw the pages, so making it smaller only takes time.
              { plugins: [noteTools], build: { rollupOptions: { treeshake: false } } }
            : {
                build: {
                  target: OLDEST_BROWSERS,
                  minify: 'terser',
                  terserOptions: { ecma: 2020, safari10: false, compress: { passes: 2 } },
                  modulePreload: false,
                  reportCompressedSize: false,
                  rollupOptions: {
                    preserveEntrySignatures: 'allow-extension',
                    // A page names all its scripts in its head, so a file need not repeat its imports' imports.
                    output: {
                      manualChunks,
                      onlyExplicitManualChunks: true,
                      hoistTransitiveImports: false,
                      // The files name each other, and a to-hit's names would come to 0.35 kB.
                      entryFileNames: FILE_NAME,
                      chunkFileNames: FILE_NAME,
                    },
                  },
                },
              },
        ),
    },
  };
}
