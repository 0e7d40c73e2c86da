/** Acts on a plain tap on anything that matches a selector, now or later. A tap with a key held is the browser's. */
export function onTaps(taps: Readonly<Record<string, (tapped: HTMLElement) => unknown>>): void {
  document.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || !(event.target instanceof Element)) return;
    for (const [selector, act] of Object.entries(taps)) {
      const tapped = event.target.closest<HTMLElement>(selector);
      if (!tapped) continue;
      event.preventDefault();
      act(tapped);
    }
  });
}
