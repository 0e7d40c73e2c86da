import type { Parsed } from '@/core/fields';
import { tidyLink } from '@/core/tidy-link';
import { LONGEST_LINK } from '@/saves/packed-link';

/** Only the query and the fragment are used. */
const ANY_BASE = 'file:///';
const TOOL_LINK = /\/([\w-]+)\/tools\/(?:garage|tracker)\/?(?:index\.html)?([?#][^]*)/;
/** A stock vehicle's page is a rule, and has the vehicle's id. */
const RULE_PAGE = /\/([\w-]+)\/rules\/([\w-]+)/;
/** Mail breaks a long link into lines, and may quote each with `>`. */
const WRAPPING = /\r?\n[ >]{0,9}(?=[\w-]+\r?$)/gm;
const NO_VEHICLE = 'That has no link to a vehicle in it. Use Share in the garage, and paste what it gives.';

/**
 * The query and fragment that a pasted link would give this game's tracker. The link may come with its line of chat,
 * and from the garage or a stock vehicle's page.
 */
export function readPastedLink(text: string, game: string, isStock: (id: string) => boolean): Parsed<URL> {
  if (text.length > LONGEST_LINK) return { problem: 'That is far longer than any link to a vehicle.' };
  const [, toolGame, rest] = TOOL_LINK.exec(text) ?? [];
  const [, pageGame, pageId = ''] = RULE_PAGE.exec(text) ?? [];
  const linkGame = toolGame ?? pageGame;
  if (!linkGame) return { problem: NO_VEHICLE };
  if (linkGame !== game) return { problem: 'That link is for another game.' };
  if (!rest) return isStock(pageId) ? { value: new URL(`?cars=${pageId}`, ANY_BASE) } : { problem: NO_VEHICLE };
  const isPacked = /^.(?:design|game)=/.test(rest);
  const unwrapped = isPacked ? rest.replace(WRAPPING, '') : rest;
  const [link = ''] = unwrapped.split(/[\s<>"“”]/, 1);
  return { value: new URL(tidyLink(link).replace(/([?&])stock=/, '$1cars='), ANY_BASE) };
}
