import type { JSX } from 'preact';
import type { Fields } from '@/core/link';
import { readingOf } from '@/core/switches';
import { CiteLink } from '../CiteLink';
import type { Tool } from './use-tool';

/** Says where a calculation leaves the standard reading, or a link leaves the table's. */
export function ReadingNotices<Of extends Fields>({ tool }: { readonly tool: Tool<Of> }): JSX.Element {
  const notices = (tool.declared.switches ?? []).map((each) => {
    const used = tool.reading(each);
    const isOurs = used === readingOf(each, tool.tableChoices);
    if (isOurs && used === each.standard) return null;
    return (
      <p class="notice" key={each.ruling}>
        <CiteLink cite={`ruling:${each.ruling}`}>{each.title}</CiteLink>,{' '}
        {isOurs ? 'as your table plays it' : 'as this link has it'}
        {used === each.standard ? '' : ' (not the standard)'}: {each.readings[used]}{' '}
        {!isOurs && (
          <button type="button" onClick={tool.followTable}>
            Use our table’s rulings
          </button>
        )}
      </p>
    );
  });
  return <>{notices}</>;
}
