/** A focus handler that selects a box's text, so that typing replaces it. A second tap places the caret. */
export function selectAll({ currentTarget }: Event): void {
  const box = currentTarget as HTMLInputElement | HTMLTextAreaElement;
  box.select();
  // WebKit drops the selection as the focusing tap lifts, and 60 typed over 0 would be 600.
  box.onmouseup = (event) => event.preventDefault();
  box.onmousedown = () => (box.onmouseup = null);
}
