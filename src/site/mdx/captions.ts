import { capitalized, slug } from '@/core/format';

const HEADING_OR_CAPTION = /<h[2-4]\b[^>]*>(.*?)<\/h[2-4]>|<span class="caption">(.*?)<\/span>/gs;

const gist = (html: string): string =>
  slug(html.replace(/<[^>]+>|&[^;\s]+;|['’]/g, '')).replace(/^the-|s?(-table)?$/g, '');

/**
 * Hides each table's caption, or its part before a colon, where it repeats the heading above. `title` is the heading
 * that the text opens under. Screen readers and search still have the words.
 */
export function withoutRepeatedCaptions(html: string, title: string): string {
  let above = title;
  return html.replace(HEADING_OR_CAPTION, (whole, heading: string | undefined, caption: string | undefined) => {
    above = heading ?? above;
    if (caption === undefined) return whole;
    if (gist(caption) === gist(above)) return `<span class="visually-hidden">${caption}</span>`;
    const [, name = '', rest = ''] = /^(.*?): (.*)$/s.exec(caption) ?? [];
    if (!name || gist(name) !== gist(above)) return whole;
    return `<span class="caption"><span class="visually-hidden">${name}: </span>${capitalized(rest)}</span>`;
  });
}
