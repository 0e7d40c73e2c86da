/** Closes a sheet on a tap outside it. A tap on its own padding lands on the dialog too, so the place decides. */
export function closeOnBackdrop(event: MouseEvent): void {
  const { target, clientX, clientY } = event;
  if (!(target instanceof HTMLDialogElement)) return;
  const { top, left, right, bottom } = target.getBoundingClientRect();
  if (clientY < top || clientY > bottom || clientX < left || clientX > right) target.close();
}
