import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Risk } from '@/core/upkeep';
import { CiteLink } from '../../CiteLink';

interface Props {
  readonly risks: readonly Risk[];
  readonly onDone: (cameUp: readonly string[]) => void;
  readonly onRollAll: () => void;
}

/** All the rolls that open a round. Everyone rolls at once, and only what comes up is entered. */
export function Upkeep({ risks, onDone, onRollAll }: Props): JSX.Element {
  const [cameUp, setCameUp] = useState<readonly string[]>([]);
  const questions = new Map(risks.map(({ question }) => [question.prompt, question]));
  const toggle = (key: string): void =>
    setCameUp(cameUp.includes(key) ? cameUp.filter((other) => other !== key) : [...cameUp, key]);
  return (
    <div class="upkeep" role="group" aria-label="Upkeep">
      <p class="whose">
        Upkeep <small>· tap a name if that roll came up</small>
      </p>
      {[...questions.values()].map(({ prompt, cite }) => (
        <div class="call" role="group" aria-label={prompt}>
          <p>
            <CiteLink cite={cite}>{prompt}</CiteLink>
          </p>
          {risks
            .filter(({ question }) => question.prompt === prompt)
            .map(({ key, whose }) => (
              <button type="button" aria-pressed={cameUp.includes(key)} onClick={() => toggle(key)}>
                {whose}
              </button>
            ))}
        </div>
      ))}
      <div class="buttons">
        <button type="button" class="primary" onClick={() => onDone(cameUp)}>
          {cameUp.length ? 'Nothing else happened' : 'Nothing happened'}
        </button>
        <button type="button" disabled={cameUp.length > 0} onClick={onRollAll}>
          Roll all
        </button>
      </div>
    </div>
  );
}
