import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '@/core/format';
import { binOf, bringBack } from '@/saves/bin';
import { listSaves, removeSave, type Saved, type Store } from '@/saves/store';
import { SaveList } from './SaveList';

interface Props<Data> {
  readonly title: string;
  readonly store: Store<Data>;
  readonly onBroughtBack: (saved: Saved<Data>) => void;
}

export function Bin<Data>({ title, store, onBroughtBack }: Props<Data>): JSX.Element | null {
  const [saves, setSaves] = useState(() => listSaves(binOf(store)).saves);
  if (!saves.length) return null;
  const empty = (): void => {
    if (!confirm(`Erase ${counted(saves.length, store.kind)} for good?`)) return;
    for (const { key } of saves) removeSave(key);
    setSaves([]);
  };
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <SaveList saves={saves} onPick={(saved) => onBroughtBack(bringBack(store, saved))} />
      <p class="source device-only">
        Tap one to bring it back.{' '}
        <button type="button" onClick={empty}>
          Erase for good
        </button>
      </p>
    </section>
  );
}
