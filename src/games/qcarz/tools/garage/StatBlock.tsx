import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { copy } from '@/browser/share';
import type { Parsed } from '@/core/fields';
import { counted, figure, quoted } from '@/core/format';
import type { Design } from '../../rules/design/design';
import type { Imported } from '../../rules/notation/read';
import { LONGEST_STAT_BLOCK } from '../../rules/notation/text';

interface Props {
  /** The design on screen, in the book's notation. */
  readonly written: string;
  readonly onImport: (design: Design) => void;
}

/** The reader is a fifth of the page's code, and most visits never use it. */
async function read(text: string): Promise<Parsed<Imported>> {
  const reader = await import('../../rules/notation/read').catch(() => undefined);
  return reader?.readStatBlock(text) ?? { problem: 'The reader did not load. Reload this page while online.' };
}

const bullets = (items: readonly string[]): JSX.Element => (
  <ul>
    {items.map((item) => (
      <li>{item}</li>
    ))}
  </ul>
);

function Report({ design, problems, disagreements, skipped }: Imported): JSX.Element {
  return (
    <>
      {problems.length > 0 && (
        <div class="problem" role="alert">
          Check {counted(problems.length, 'thing')} in this stat block:
          {bullets(problems)}
        </div>
      )}
      <div class="notice">
        Read {design.name ? quoted(design.name) : 'it'} in as a new design.
        {skipped && ` The text above it, ${quoted(skipped)}, was skipped.`}
        {disagreements.length > 0 && [
          ' Its listed figures differ from what its parts add up to:',
          bullets(disagreements),
        ]}
      </div>
    </>
  );
}

/** One box both ways: it shows the design's notation until something is pasted over it. */
export function StatBlock({ written, onImport }: Props): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const [result, setResult] = useState<Parsed<Imported>>();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = pasted ?? written;
  const importText = async (): Promise<void> => {
    const imported = await read(text);
    setResult(imported);
    if ('problem' in imported) return;
    onImport(imported.value.design);
    setPasted((latest) => (latest === text ? undefined : latest));
  };
  const discard = (): void => {
    setPasted(undefined);
    setResult(undefined);
    box.current?.focus();
  };
  return (
    <div class="stat-block">
      <label>
        <b>Stat block</b>
        <textarea
          ref={box}
          rows={8}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onFocus={({ currentTarget }) => pasted === undefined && currentTarget.select()}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </label>
      <p class="source">To bring in a car, paste its text over this: up to {figure(LONGEST_STAT_BLOCK)} characters.</p>
      <div class="actions">
        <button type="button" class={pasted === undefined ? undefined : 'primary'} onClick={importText}>
          Import
        </button>
        {pasted === undefined ? (
          <button type="button" onClick={async () => (await copy(written)) || box.current?.select()}>
            Copy
          </button>
        ) : (
          <button type="button" onClick={discard}>
            Cancel
          </button>
        )}
      </div>
      <div role="status">
        {result &&
          ('problem' in result ? (
            <p class="problem" role="alert">
              {result.problem}
            </p>
          ) : (
            <Report {...result.value} />
          ))}
      </div>
    </div>
  );
}
