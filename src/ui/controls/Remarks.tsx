import type { JSX } from 'preact';
import type { Remark } from '@/core/change';
import { CiteLink } from '../CiteLink';
import './ask.css';

/** What has happened, each line linked to its rule. */
export function Remarks({ of }: { readonly of: readonly Remark[] }): JSX.Element {
  return (
    <ol class="remarks" aria-label="What happened">
      {of.map(({ text, cite, tone }) => (
        <li class={tone}>{cite ? <CiteLink cite={cite}>{text}</CiteLink> : text} </li>
      ))}
    </ol>
  );
}
