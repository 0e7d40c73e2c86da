import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fields, Values } from '@/core/link';
import { useTool, type Declared, type Tool } from '../calculator/use-tool';

/** `useTool` for a preset that can change, as when another target is picked. What was entered by hand stays. */
export function usePreset<Of extends Fields>(declared: Declared<Of>, preset?: Partial<Values<Of>>): Tool<Of> {
  const tool = useTool(declared, preset);
  const last = useRef(preset);
  useLayoutEffect(() => {
    const changed = Object.entries(preset ?? {}).filter(([key, value]) => value !== last.current?.[key]);
    last.current = preset;
    if (changed.length) tool.set(Object.fromEntries(changed) as Partial<Values<Of>>);
  });
  return tool;
}
