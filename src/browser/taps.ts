/** Acts on a plain tap on anything that matches a selector, now or later. A tap with a key held is the browser's. */
export function onTaps(taps: Readonly<Record<string, (tapped: HTMLElement) => unknown>>): void {
  document.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || !(event.target instanceof Element)) return;
    // A link or button inside it keeps its own tap.
    const tapped = event.target.closest<HTMLElement>([...Object.keys(taps), 'a, button'].join());
    const [, act] = Object.entries(taps).find(([selector]) => tapped?.matches(selector)) ?? [];
    if (!tapped || !act) return;
    event.preventDefault();
    act(tapped);
  });
}
