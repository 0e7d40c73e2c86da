import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '@/browser/address';
import { notedKey } from '@/saves/keys';
import type { Unreadable } from '@/saves/store';
import { NOT_SAVED, readText, writeText } from '@/saves/storage';
import { counted } from '@/core/format';
import './saves.css';

interface Trouble {
  readonly isUnsaved?: boolean;
  /** A link or change that was refused. */
  readonly refusal?: string;
  readonly unreadable: readonly Unreadable[];
}

/** Shown on every visit until the player hides it. The save itself stays. */
function UnreadableSaves({ saves, noun }: { saves: readonly Unreadable[]; noun: string }): JSX.Element | null {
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

export function SaveProblems({ trouble, noun }: { trouble: Trouble; noun: 'design' | 'game' }): JSX.Element {
  const problems = [
    trouble.refusal,
    trouble.isUnsaved && `${NOT_SAVED} You can carry on, but share the ${noun}’s link before you leave this page.`,
  ];
  return (
    <>
      {problems.filter(Boolean).map((problem) => (
        <p class="problem" role="alert" key={problem}>
          {problem}
        </p>
      ))}
      <UnreadableSaves saves={trouble.unreadable} noun={noun} />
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
