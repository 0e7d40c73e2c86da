/** From one finger lifting to the next coming down. Phones allow a double tap about this long, and this far. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 30;

interface Tap {
  readonly event: MouseEvent;
  readonly repeats: string | undefined;
}

const repeatsOf = ({ target }: Event): string | undefined =>
  (target as Element).closest<HTMLElement>('[data-repeats]')?.dataset.repeats;

/** A double tap in text or a box selects a word, and is left alone. */
const isAction = ({ target }: Event): boolean =>
  target instanceof HTMLDialogElement ||
  ((target as Element).matches(':not(:read-write)') &&
    !!(target as Element).closest('a, button, input, label, summary'));

/**
 * Drops the second tap of a double tap, whatever it lands on: by then a sheet may have closed or opened under the
 * finger. It counts only where both land on controls with the same `data-repeats`, such as steppers or a dice pad.
 */
export function guardDoubleTaps(): void {
  let first: Tap | undefined;
  let isQuickTouch = false;
  let isDropped = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  // A mouse counts its own clicks, by the system's setting. An iPhone does not.
  const press = ({ pointerType, timeStamp, clientX, clientY }: PointerEvent): void => {
    isQuickTouch =
      pointerType !== 'mouse' &&
      !!first &&
      timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY) < DOUBLE_TAP_PX;
  };
  // Before the tap can move the focus, or open a list.
  const judge = (event: MouseEvent): void => {
    const isRepeat = first?.repeats !== undefined && first.repeats === repeatsOf(event);
    isDropped = !!first && (isQuickTouch || event.detail === 2) && !isRepeat;
    if (isDropped) drop(event);
  };
  const click = (event: MouseEvent): void => {
    const isFromKeyboard = event.detail === 0;
    if (isFromKeyboard) return;
    if (isDropped) drop(event);
    else first = isAction(event) ? { event, repeats: repeatsOf(event) } : undefined;
  };
  addEventListener('pointerdown', press, true);
  addEventListener('mousedown', judge, true);
  addEventListener('click', click, true);
}
