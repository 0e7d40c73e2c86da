import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { download } from '@/browser/download';
import { saveAsFile } from '@/saves/backup-file';
import type { Open, Store } from '@/saves/store';

/** While storage refuses what is on screen. Put it where it stays in view. */
export function Unsaved<Data>({ store, open }: { store: Store<Data>; open: Open<Data> }): JSX.Element {
  useEffect(() => {
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, []);
  return (
    <p class="problem unsaved" role="alert">
      Not saved: the browser’s storage is full or blocked.
      <button type="button" onClick={() => download(...saveAsFile(store, open))}>
        Save as a file
      </button>
    </p>
  );
}
