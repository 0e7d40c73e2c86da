import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { selectAll } from '@/browser/select-all';
import { copy } from '@/browser/share';
import type { Parsed } from '@/core/fields';
import { figure, quoted } from '@/core/format';
import type { Design } from '../../rules/design/design';
import type { Imported, Paste } from '../../rules/notation/read';
import { excerpt, listed, LONGEST_PASTE } from '../../rules/notation/text';

interface Props {
  /** The design on screen, in the book's notation. */
  readonly written: string;
  readonly onImport: (design: Design) => void;
}

/** The reader is a fifth of the page's code, and most visits never use it. */
async function read(text: string): Promise<Parsed<Paste>> {
  const reader = await import('../../rules/notation/read').catch(() => undefined);
  return reader?.readPaste(text) ?? { problem: 'The reader did not load. Reload this page while online.' };
}

const bullets = (items: readonly string[]): JSX.Element => (
  <ul>
    {items.map((item) => (
      <li>{item}</li>
    ))}
  </ul>
);

const refusal = (problem: string): JSX.Element => (
  <p class="problem" role="alert">
    {problem}
  </p>
);

const nameOf = ({ name }: Design): string => (name ? `“${name}”` : 'an unnamed car');

/** Past this many, a list of what was left out hides the rest of the report. */
const MOST_LISTED = 25;

function BlockReport({ design, unread, assumed, disagreements }: Imported): JSX.Element {
  const name = nameOf(design);
  const lost = unread.slice(0, MOST_LISTED).map(({ phrase, reason = '' }) => `${excerpt(phrase)} ${reason}`);
  if (unread.length > lost.length) lost.push(`and ${figure(unread.length - lost.length)} more`);
  return (
    <>
      {lost.length + assumed.length > 0 && (
        <div class="problem" role="alert">
          {lost.length > 0 && [`Could not read these in ${name}, so they were left out:`, bullets(lost)]}
          {assumed.length > 0 && [`Check what was assumed for ${name}:`, bullets(assumed)]}
        </div>
      )}
      {disagreements.length > 0 && (
        <div class="notice">
          The listed figures of {name} differ from what its parts add up to:
          {bullets(disagreements)}
        </div>
      )}
    </>
  );
}

const designsIn = ({ blocks }: Paste): Design[] =>
  blocks.flatMap((block) => ('value' in block ? block.value.design : []));

function Report(paste: Paste): JSX.Element {
  const { blocks, skipped } = paste;
  const names = designsIn(paste).map(nameOf);
  return (
    <>
      {names.length > 0 && (
        <p class="notice">
          Read {listed(names)} in as {names.length > 1 ? `${names.length} new designs` : 'a new design'}.
          {names.length > 1 && ' The first is open, and the rest are under Designs.'}
          {skipped && ` The text at the top, ${quoted(skipped)}, was skipped.`}
        </p>
      )}
      {blocks.map((block) => ('value' in block ? <BlockReport {...block.value} /> : refusal(block.problem)))}
    </>
  );
}

/** One box both ways: it shows the design's notation until something is pasted over it. */
export function StatBlock({ written, onImport }: Props): JSX.Element {
  const [pasted, setPasted] = useState<string>();
  const [result, setResult] = useState<Parsed<Paste>>();
  const box = useRef<HTMLTextAreaElement>(null);
  const report = useRef<HTMLDivElement>(null);
  // On a phone, what was left out would otherwise be below the screen.
  useEffect(() => {
    if (result) report.current?.scrollIntoView({ block: 'nearest' });
  }, [result]);
  const text = pasted ?? written;
  const importText = async (): Promise<void> => {
    const imported = await read(text);
    setResult(imported);
    const designs = 'value' in imported ? designsIn(imported.value) : [];
    if (!designs.length) return;
    // The last one added stays open.
    for (const design of designs.reverse()) onImport(design);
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
          onFocus={pasted === undefined ? selectAll : undefined}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </label>
      <p class="source">
        To bring in one car or several, paste their text over this: up to {figure(LONGEST_PASTE)} characters.
      </p>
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
      <div ref={report} role="status">
        {result && ('problem' in result ? refusal(result.problem) : <Report {...result.value} />)}
      </div>
    </div>
  );
}
