import type { Rollup } from 'vite';

type Graph = Pick<Rollup.ManualChunkMeta, 'getModuleIds' | 'getModuleInfo'>;

/** The tools that have a byte budget, by the last part of their address. Any other island counts as a calculator. */
export const BUDGETED_TOOL = /\/content\/[^/]+\/tools\/(to-hit|garage|tracker)\.mdx$/;

const PAGE_SCRIPT = '/layouts/Frame.astro?';
const SWITCH_MARKS = '/browser/reading/switch-marks.ts';
const RENDERER = '/@astrojs/preact/';
const gameOf = (id: string): string[] => /\/src\/games\/([^/]+)\//.exec(id)?.slice(1) ?? [];

/** Some modules and all that they import, at once or, if asked, later. */
function reachedFrom(starts: readonly string[], graph: Graph, when: 'at once' | 'ever'): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const next of when === 'ever' ? [...importedIds, ...dynamicallyImportedIds] : importedIds) reached.add(next);
  }
  return reached;
}

/**
 * Names the file that each shared module goes in, by who loads it. Left alone, Rollup makes a file for every set of
 * islands that share something, and a tool needs some thirty of them.
 *
 * A module's imports have all of its users and perhaps more, so they never fall to a later rule than it does, and the
 * files cannot import each other in a circle.
 */
export function chunkGroups(graph: Graph, toolOf: ReadonlyMap<string, string>): (id: string) => string | undefined {
  const entries = [...graph.getModuleIds()].filter((id) => graph.getModuleInfo(id)?.isEntry);
  const scripts = entries.filter((id) => id.includes('.astro?'));
  const pageScript = scripts.filter((id) => id.includes(PAGE_SCRIPT));
  const onEveryPage = reachedFrom(pageScript, graph, 'at once');
  const usedInReading = reachedFrom(scripts, graph, 'ever');
  const switchMarks = [...usedInReading].filter((id) => id.endsWith(SWITCH_MARKS));
  const onRulings = reachedFrom(switchMarks, graph, 'at once');
  const renderer = entries.filter((id) => id.includes(RENDERER));
  const islands = entries
    .filter((id) => id.endsWith('.tsx'))
    .map((id) => ({ tool: toolOf.get(id) ?? 'calculator', modules: reachedFrom([id, ...renderer], graph, 'at once') }));

  return (id) => {
    if (onEveryPage.has(id)) return 'page';
    const tools = islands.filter(({ modules }) => modules.has(id)).map(({ tool }) => tool);
    // Rollup puts these with the one island or `import()` that needs them.
    if (tools.length < 2) return undefined;
    // A ruling with a switch loads these at once, within a rule's budget.
    if (onRulings.has(id)) return 'choices';
    // A preview or a die on a rule page must not bring Preact with it.
    if (usedInReading.has(id)) return 'reading';
    const kinds = [...new Set(tools)].sort();
    // To-hit has the tightest budget, so it gets few files. The trackers' is next, and they need no calculator's frame.
    const users = kinds.includes('to-hit') ? kinds.filter((kind) => kind === 'to-hit' || kind === 'tracker') : kinds;
    return [...gameOf(id), ...users].join('-');
  };
}
