import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { citeHref } from '@/browser/cite-href';
import type { Cite } from '@/core/cite';
import { ToolContext } from './tool-context';

interface Props {
  readonly cite: Cite;
  /** Needed only outside a `ToolContext`. */
  readonly game?: string;
  readonly children: ComponentChildren;
}

/** A link to a rule or ruling, which opens in a sheet over the tool, or to another tool. */
export function CiteLink({ cite, game, children }: Props): JSX.Element {
  const surroundings = useContext(ToolContext);
  return (
    <a class={cite.startsWith('tool:') ? undefined : 'cite'} href={citeHref(cite, game ?? surroundings.game)}>
      {children}
    </a>
  );
}
