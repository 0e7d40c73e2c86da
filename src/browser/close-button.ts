export const CLOSE = 'M6 6l12 12M18 6 6 18';

/** A button that shows only a cross. */
export function closeButton(label: string): HTMLButtonElement {
  const button = document.createElement('button');
  button.innerHTML = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${CLOSE}"/></svg>`;
  return Object.assign(button, { type: 'button', ariaLabel: label });
}
