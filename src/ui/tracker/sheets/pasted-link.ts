import type { Parsed } from '@/core/fields';
import { tidyLink } from '@/core/tidy-link';
import { LONGEST_LINK } from '@/saves/packed-link';

/** Only the query and the fragment are used. */
const ANY_BASE = 'file:///';
const TOOL_LINK = /\/([\w-]+)\/tools\/(?:garage|tracker)\/?(?:index\.html)?([?#][^]*)/;
const STOCK_PAGE = /\/([\w-]+)\/(?:showroom|samples|cars)\/([\w-]+)/;
/** Mail breaks a long link into lines, and may quote each with `>`. */
const WRAPPING = /\r?\n[ >]{0,9}(?=[\w-]+\r?$)/gm;

/**
 * The query and fragment that a pasted link would give this game's tracker. The link may come with its line of chat,
 * and from the garage or a stock vehicle's page.
 */
export function readPastedLink(text: string, game: string): Parsed<URL> {
  if (text.length > LONGEST_LINK) return { problem: 'That is far longer than any link to a vehicle.' };
  const [, toolGame, rest] = TOOL_LINK.exec(text) ?? [];
  const [, pageGame, stockId] = STOCK_PAGE.exec(text) ?? [];
  const linkGame = toolGame ?? pageGame;
  if (!linkGame)
    return { problem: 'That has no link to a vehicle in it. Use Share in the garage, and paste what it gives.' };
  if (linkGame !== game) return { problem: 'That link is for another game.' };
  if (!rest) return { value: new URL(`?cars=${stockId}`, ANY_BASE) };
  const isPacked = /^.(?:design|game)=/.test(rest);
  const unwrapped = isPacked ? rest.replace(WRAPPING, '') : rest;
  const [link = ''] = unwrapped.split(/[\s<>"“”]/, 1);
  return { value: new URL(tidyLink(link).replace(/([?&])stock=/, '$1cars='), ANY_BASE) };
}
