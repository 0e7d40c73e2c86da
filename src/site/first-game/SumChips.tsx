import type { JSX } from 'preact';
import { figure } from '@/core/format';
import type { Explained } from '@/core/steps';
import { Working } from '@/ui/calculator/Working';
import { ToolContext } from '@/ui/tool-context';

interface Props {
  readonly game: string;
  readonly of: Explained;
  readonly label: string;
}

/** A sum as the calculators show it. It is drawn once, at build time. */
export function SumChips({ game, of, label }: Props): JSX.Element {
  return (
    <ToolContext.Provider value={{ game, hasAnswer: true }}>
      <Working steps={of.steps} label={`${label} ${figure(of.value)}`} />
    </ToolContext.Provider>
  );
}
