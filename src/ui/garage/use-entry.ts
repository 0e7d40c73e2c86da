import { useEffect, useRef } from 'preact/hooks';

/** Gives the same token for every keystroke of one entry in a box, and nothing for any other kind of edit. */
export function useEntry(): () => object | undefined {
  const entry = useRef<object>();
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('beforeinput', () => (entry.current ??= {}), options);
    for (const ending of ['change', 'click', 'focusout'])
      addEventListener(ending, () => (entry.current = undefined), options);
    return () => listening.abort();
  }, []);
  return () => entry.current;
}
