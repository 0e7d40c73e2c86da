/** What closes the sentence or the brackets that a link stood in. A browser escapes the last three. */
const CLOSING = [...")].,;:!?'", '%27', '%22', '%3E'];

/** A link as it was before chat escaped it for HTML or Markdown, or took in the punctuation after it. */
export function tidyLink(link: string): string {
  let tidy = link.replace(/&(amp(;|%3B))+/gi, '&').replace(/(\\|%5C)([_*&])/gi, '$2');
  for (let mark; (mark = CLOSING.find((each) => tidy.endsWith(each)));) tidy = tidy.slice(0, -mark.length);
  return tidy;
}
