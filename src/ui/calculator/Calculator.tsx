import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Fields } from '@/core/link';
import type { Step } from '@/core/steps';
import { ReadingNotices } from './ReadingNotices';
import { Share } from '../Share';
import { ToolContext } from '../tool-context';
import type { Tool } from './use-tool';
import { Working } from './Working';
import './calculator.css';

interface Props<Of extends Fields> {
  readonly tool: Tool<Of>;
  /** What Share sends with the link: one line fit for chat. */
  readonly line: string;
  /** Stands above the answer. */
  readonly top?: ComponentChildren;
  /** Pinned in view, and announced. Keep it to a headline and a line or two. */
  readonly answer: ComponentChildren;
  readonly steps?: readonly Step[];
  /** The inputs. */
  readonly children: ComponentChildren;
  /** Buttons beside Share. */
  readonly actions?: ComponentChildren;
  /** Further results and charts. */
  readonly below?: ComponentChildren;
}

/** The frame of every calculator: the answer, its working, the inputs, Share, and then the detail. */
export function Calculator<Of extends Fields>({ tool, line, steps, ...parts }: Props<Of>): JSX.Element {
  const [invalid, setInvalid] = useState<readonly string[]>([]);
  const [resets, setResets] = useState(0);
  const reportInvalid = useCallback((label: string, isInvalid: boolean) => {
    setInvalid((labels) => [...labels.filter((other) => other !== label), ...(isInvalid ? [label] : [])]);
  }, []);
  const { game, id } = tool.declared;
  const hasAnswer = tool.isReady && !invalid.length;
  const result = hasAnswer ? 'result' : 'result blank';
  const reset = (): void => {
    tool.reset();
    setResets(resets + 1);
  };

  return (
    <ToolContext.Provider value={{ game, hasAnswer, choices: tool.choices, reportInvalid }}>
      <form class={`calculator ${game}-${id}`} onSubmit={(event) => event.preventDefault()} data-pagefind-ignore>
        <fieldset disabled={!tool.isReady}>
          {parts.top}
          <div class="answer sign" role="status">
            <div class={result}>{parts.answer}</div>
            {invalid.length > 0 && <p class="waiting">No answer yet: check {invalid.join(' and ')}.</p>}
          </div>
          <div class={`${result} explanation`}>
            {tool.problems.length > 0 && (
              <p class="problem" role="alert">
                {tool.problems.join(' ')}
              </p>
            )}
            {steps && <Working steps={steps} />}
            <ReadingNotices tool={tool} />
          </div>
          <div class="inputs">
            {/* A new key drops half-typed text along with the values. */}
            <div class="fields" key={resets}>
              {parts.children}
            </div>
            <div class="actions">
              {parts.actions}
              <button type="button" onClick={reset}>
                Reset
              </button>
              <Share line={line} url={tool.link} disabled={!hasAnswer} />
            </div>
          </div>
          {parts.below && <div class={`${result} below`}>{parts.below}</div>}
        </fieldset>
      </form>
    </ToolContext.Provider>
  );
}
