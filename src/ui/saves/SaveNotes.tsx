import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '@/browser/address';
import { notedKey } from '@/saves/keys';
import type { Open, Store, Unreadable } from '@/saves/store';
import { readText, writeText } from '@/saves/storage';
import { counted } from '@/core/format';
import { Unsaved } from './Unsaved';
import './saves.css';

interface Trouble<Data> {
  readonly store: Store<Data>;
  readonly open: Open<Data>;
  /** A link or change that was refused. */
  readonly refusal?: string;
}

/** Shown on every visit until the player hides it. The save itself stays. */
export function UnreadableSaves({ saves, noun }: { saves: readonly Unreadable[]; noun: string }): JSX.Element | null {
  const [isHidden, setHidden] = useState(false);
  const [first, ...others] = saves.filter((save) => readText(notedKey(save.key)) === null);
  if (!first || isHidden) return null;
  const hide = (): void => {
    for (const save of saves) writeText(notedKey(save.key), '1');
    setHidden(true);
  };
  return (
    <p class="problem" role="alert">
      A saved {noun} cannot be read: it {first.problem}. It has been kept, and goes into backups.{' '}
      {others.length > 0 && `The same goes for ${counted(others.length, 'other')}. `}
      <button type="button" onClick={hide}>
        Hide this
      </button>
    </p>
  );
}

/** Goes where it stays in view. */
export function SaveTrouble<Data>({ of: { store, open, refusal } }: { of: Trouble<Data> }): JSX.Element {
  return (
    <>
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
      {open.isUnsaved && <Unsaved store={store} open={open} />}
    </>
  );
}

export function DeviceOnly(): JSX.Element {
  return (
    <p class="source device-only">
      Saves stay on this device only. <a href={href('/backup/')}>Back them up</a> to keep them safe.
    </p>
  );
}

export function savedDate(savedAt: number): string {
  const date = new Date(savedAt);
  return savedAt ? `${date.toDateString().slice(4)}, ${date.toTimeString().slice(0, 5)}` : '';
}
