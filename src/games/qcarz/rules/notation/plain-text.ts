const PRICE = String.raw`\$ ?\d[\d,. ']{0,30}`;
const OPENING = String.raw`(?:house\sitem|luxury\s(?:trim|fittings))\s?\(`;
const PRICED = String.raw`${PRICE}(?:\s?lbs?\.?,\s?[\d,.]{1,9}\s?c[a-z. ]{1,10})?\s?\)`;

/**
 * A house item or luxury trim, whose bracket opens with a player's own words. They run to the price, and may
 * themselves hold prices and brackets, paired or not.
 */
export const NOTED = String.raw`${OPENING}(?:(?:(?!${OPENING})(?:[^()]|\([^()]{0,80}\))){0,200}?|(?:(?!${OPENING})[^]){0,90}?)${PRICED}`;

const FORUM_TAG = /\[\/?(?:[bius]|code|quote|list|size|colou?r|font|center|url|table|t[rdh])(?:=[^\]\n]{0,200})?\]/gi;
const STRUCK_OUT = /~~[^~\n]{1,200}~~|\[s\][^\n]{1,200}?\[\/s\]/gi;
/** “[12/03/2026, 19:02] Sam: ”. */
const CHAT_STAMP = /^\[[^\]\n]{0,20}\d:\d\d[^\]\n]{0,20}\] [^:\n]{1,30}: /gm;
const SHEET_CELL = /(^|[\t,;\n])"((?:[^"]|"")*)"(?=$|[\t\n]|[,;]\S)/g;

/**
 * Takes off what a spreadsheet, a forum, a chat or an email puts around text, and leaves the words as typed. Every
 * kind of list marker becomes “•”. No long run of white space survives, so no later pattern can be slowed by one.
 */
export function unwrapped(pasted: string): string {
  let text = pasted
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/\u00ad\n?|[\u200b\u2060\ufeff]/g, '')
    .replace(/(?:(?![\n\t])[\s\p{Cc}])+/gu, ' ')
    .replace(/\s{30,}|\n\s{0,9}\n/g, '\n\n')
    .replace(/^[ \n]+|[ \n]+$/g, '')
    .replace(SHEET_CELL, (_, before: string, cell: string) => before + cell.replaceAll('""', '"'))
    .replace(/^“([^]*)”$|^```(?:\w*\n)?([^]*)```$/, '$1$2');
  text = text.replace(STRUCK_OUT, '').replace(CHAT_STAMP, '');
  if (text.includes('[/')) text = text.replace(FORUM_TAG, '').replaceAll('[*]', '\n• ');
  // One line is no list, so whatever it opens with is its name.
  if (!text.includes('\n')) return text;
  // A number alone may be a wrapped figure, as in “AC⏎7. Armor”.
  if (/^\s?1[.)]\s/m.test(text) && /^\s?2[.)]\s/m.test(text)) text = text.replace(/^[ \t]?\d\d?[.)][ \t]/gm, '• ');
  return text
    .replace(/^(?: ?>)+|^```\w*$/gm, '')
    .replace(/^[ \t]?(?:[\p{Pd}*+o][ \t]|#{1,6} |[•◦▪■●○‣·\p{Co}][ \t]?)/gmu, '• ')
    .replace(/(\p{L})[-‐‑] ?\n ?(?=\p{Ll})/gu, '$1');
}

/** One spelling for each dash, digit and quote, and no emphasis marks. A player's own words are left alone. */
export const plainText = (text: string): string =>
  text
    .split(new RegExp(`(${NOTED})`, 'i'))
    .map((piece, i) =>
      i % 2
        ? piece
        : piece
            .replace(/ ?([¼½¾])/g, (_, fraction: string) => `.${25 * ('¼½¾'.indexOf(fraction) + 1)}`)
            .normalize('NFKC')
            .replace(/[\p{Cf}*_`\\]/gu, '')
            .replace(/[\p{Pd}−]/gu, '-')
            .replace(/([-.=~#])\1{2,}/g, ' ')
            .replace(/×/g, 'x')
            .replace(/’/g, "'"),
    )
    .join('');
