import type { AstroIntegration } from 'astro';
import type { Plugin, Rollup } from 'vite';
import { BUDGETED_TOOL, chunkGroups } from './chunk-groups';
import { OLDEST_BROWSERS } from './oldest-browsers';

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
                  modulePreload: false,
                  reportCompressedSize: false,
                  rollupOptions: {
                    preserveEntrySignatures: 'allow-extension',
                    output: { manualChunks, onlyExplicitManualChunks: true },
                  },
                },
              },
        ),
    },
  };
}
