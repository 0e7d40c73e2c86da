import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const BOXES = 'button, input, li, b';
const FLASH_MS = 1800;
const lit = (alpha: number): Keyframe => ({ boxShadow: `inset 0 0 0 4rem rgb(255 190 30 / ${alpha})` });

const lastFigures = new WeakMap<Element, string>();

const figuresIn = (box: Element): string =>
  (box instanceof HTMLInputElement ? box.value : (box.textContent ?? '')).replace(/[^\d−-]+/g, ' ').trim();

/** Each time the element is drawn, lights up the boxes in it whose figures have changed. */
export function useFlashes<Within extends Element>(): RefObject<Within> {
  const within = useRef<Within>(null);
  useLayoutEffect(() => {
    for (const box of within.current?.querySelectorAll(BOXES) ?? []) {
      const figures = figuresIn(box);
      if (figures !== (lastFigures.get(box) ?? figures)) box.animate([lit(0.6), lit(0.5), lit(0)], FLASH_MS);
      lastFigures.set(box, figures);
    }
  });
  return within;
}
