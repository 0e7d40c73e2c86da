import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Fields } from '@/core/link';
import type { Step } from '@/core/steps';
import { ReadingNotices } from './ReadingNotices';
import { ResultButtons, type HandBack } from './ResultButtons';
import { Share } from '../Share';
import { ToolContext } from '../tool-context';
import { useAwaitedDie } from './use-awaited-die';
import type { Tool } from './use-tool';
import { Working } from './Working';
import './calculator.css';

interface Props<Of extends Fields, Result> extends HandBack<Result> {
  readonly tool: Tool<Of>;
  /** What Share sends with the link: one line fit for chat. */
  readonly line: string;
  /** Stands above the answer. */
  readonly top?: ComponentChildren;
  /** Pinned in view, and announced. Keep it to a headline and a line or two. */
  readonly answer: ComponentChildren;
  /** Why these inputs have no answer: they describe what could not happen, or cannot be read. It takes its place. */
  readonly refusal?: string | false;
  readonly steps?: readonly Step[];
  /** The inputs. */
  readonly children: ComponentChildren;
  /** Buttons beside Share. */
  readonly actions?: ComponentChildren;
  /** Further results and charts. */
  readonly below?: ComponentChildren;
}

/** The frame of every calculator: the answer, its working, the inputs, Share, and then the detail. */
export function Calculator<Of extends Fields, Result>(props: Props<Of, Result>): JSX.Element {
  const { tool, line, steps, ...parts } = props;
  const [invalid, setInvalid] = useState<readonly string[]>([]);
  const [resets, setResets] = useState(0);
  const reportInvalid = useCallback((label: string, isInvalid: boolean) => {
    setInvalid((labels) => [...labels.filter((other) => other !== label), ...(isInvalid ? [label] : [])]);
  }, []);
  const { game, id } = tool.declared;
  const whyNot = tool.isReady && (invalid.length ? `No answer yet: check ${invalid.join(' and ')}.` : props.refusal);
  const hasAnswer = tool.isReady && !whyNot;
  const result = hasAnswer ? 'result' : 'result blank';
  const form = useAwaitedDie(tool.isReady, !!props.onResult && !!props.waitingFor);
  const reset = (): void => {
    tool.reset();
    setResets(resets + 1);
  };

  return (
    <ToolContext.Provider
      value={{ game, hasAnswer, choices: tool.choices, reportInvalid, isInTracker: !!props.onResult }}
    >
      <form
        ref={form}
        class={`calculator ${game}-${id}`}
        onSubmit={(event) => event.preventDefault()}
        data-pagefind-ignore
      >
        <fieldset disabled={!tool.isReady}>
          {parts.top}
          <div class="answer sign" role="status">
            <div class={result}>{parts.answer}</div>
            {whyNot && <p class="waiting">{whyNot}</p>}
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
              <button type="button" onClick={tool.undoReset ?? reset}>
                {tool.undoReset ? 'Undo reset' : 'Reset'}
              </button>
              <Share line={line} url={tool.link} disabled={!hasAnswer} />
            </div>
          </div>
          {props.onResult && <ResultButtons {...props} hasAnswer={hasAnswer} />}
          {parts.below && <div class={`${result} below`}>{parts.below}</div>}
        </fieldset>
      </form>
    </ToolContext.Provider>
  );
}
