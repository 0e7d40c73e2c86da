/**
 * A page named by id: `rule:range`, `ruling:aiming`, `tool:to-hit`. Another game's page is
 * `rule:car-wars/collisions`, and a row or heading follows a `#`.
 */
export type Cite = `${'rule' | 'ruling' | 'tool'}:${string}`;

const CITE = /^(rule|ruling|tool):(?:([a-z0-9-]+)\/)?([a-z0-9-]+)([?#].*)?$/;

/** The address that a cite stands for within `game`, without the base path. Nothing if it is no cite. */
export function citedPath(cite: string, game: string): string | undefined {
  const match = CITE.exec(cite);
  if (!match) return undefined;
  const [, kind, citedGame = game, id, rest = ''] = match;
  return `/${citedGame}/${kind}s/${id}/${rest}`;
}
