import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Brings each die into view as its turn comes. The one that a sheet opens with is left where it is, since the inputs
 * above it come first. A control for a die has `data-awaited` while it is blank.
 */
export function useAwaitedDie(isReady: boolean, isWaiting: boolean): RefObject<HTMLFormElement> {
  const form = useRef<HTMLFormElement>(null);
  const last = useRef<Element | null>();
  useLayoutEffect(() => {
    if (!isReady) return;
    const die = (isWaiting && form.current?.querySelector('[data-awaited]')) || null;
    if (last.current !== undefined && die !== last.current) die?.scrollIntoView({ block: 'nearest' });
    last.current = die;
  });
  return form;
}
