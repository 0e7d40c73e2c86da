import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Sheet } from '../../Sheet';
import { readPastedLink } from './pasted-link';

interface Props {
  readonly game: string;
  readonly isStock: (id: string) => boolean;
  /** Gives the problem, if the link has one. */
  readonly onLink: (link: URL) => Promise<string | undefined>;
  readonly onClose: () => void;
}

export function PasteSheet({ game, isStock, onLink, onClose }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => box.current?.focus(), []);
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    const read = readPastedLink(box.current?.value ?? '', game, isStock);
    const trouble = 'value' in read ? await onLink(read.value) : read.problem;
    if (trouble) setProblem(trouble);
    else onClose();
  };
  return (
    <Sheet title="Add from a link" onClose={onClose}>
      <form class="fields" onSubmit={add}>
        <label class="field full">
          <span class="label">Paste a link to a design or a stock vehicle</span>
          <textarea ref={box} class="share-text" rows={3} autocapitalize="off" spellcheck={false} />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="primary full">
          Add to this game
        </button>
      </form>
    </Sheet>
  );
}
