import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { figure } from '@/core/format';
import { ToolContext } from '../tool-context';
import './output.css';

export interface OutputProps {
  readonly name: string;
  /** Text must start with its number. */
  readonly value: number | string;
}

/** One named answer. With no answer to give it is empty, and unseen text holds its place. */
export function Output({ name, value }: OutputProps): JSX.Element {
  const { hasAnswer } = useContext(ToolContext);
  const text = typeof value === 'number' ? figure(value) : value;
  return (
    <>
      <output name={name} aria-live="off">
        {hasAnswer && text}
      </output>
      {!hasAnswer && <span class="place-holder" data-text={text} />}
    </>
  );
}
