// No Safari 16 is to hand, so today's WebKit runs every flow without the later features that the site might reach for.

/** Renames them in a page or stylesheet, which leaves the browser knowing no more of them than an old one would. */
export const spoilNewerMarkup = (text: string) =>
  text.replace(
    /light-dark(?=\()|(?<=:)popover-open|(?<= )popover(?=[ >=])|(?<=@)(starting-style|scope)/g,
    'unknown-$&',
  );

/** Runs in the page, before its own scripts. */
export function removeNewerFunctions() {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const [owner, names] of [
    [window, 'Iterator requestIdleCallback navigation'],
    [iterator, 'drop every filter find flatMap forEach map reduce some take toArray'],
    [Set.prototype, 'difference intersection isDisjointFrom isSubsetOf isSupersetOf symmetricDifference union'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'try withResolvers'],
    [RegExp, 'escape'],
    [URL, 'canParse parse'],
    [URLSearchParams.prototype, 'size'],
    [AbortSignal, 'any'],
    [Uint8Array, 'fromBase64'],
    [Uint8Array.prototype, 'toBase64'],
    [Element.prototype, 'checkVisibility'],
    [HTMLElement.prototype, 'popover hidePopover showPopover togglePopover'],
  ])
    for (const name of names.split(' ')) Reflect.deleteProperty(owner, name);
}
