import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserslistToTargets, transform } from 'lightningcss';
import { filesUnder } from './built-files';
import { OLDEST_BROWSERS } from './oldest-browsers';

const RULE_OR_RULING = /\/(rules|rulings)\/[^/]+\/index\.html$/;
/** These, and the script in the head, are all that add to a rule's page. A preview or search brings its own styles. */
const SCRIPTS = 'src/browser';
const targets = browserslistToTargets(OLDEST_BROWSERS.map((browser) => browser.replace(/\d/, ' $&')));

const partsOf = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, part = '']) => part);

/** Any word in quotes may be a class. */
export const quotedWords = (script: string): string[] =>
  partsOf(script, /['"]([\w -]+)['"]/g).flatMap((text) => text.split(' '));

/** A page without the styles of classes that neither it nor its scripts name. */
export function withoutUnusedStyles(html: string, scripted: readonly string[]): string {
  const named = new Set([
    ...scripted,
    ...partsOf(html, /(?: class=|\.className = )(["'][^"']*["'])/g).flatMap(quotedWords),
  ]);
  return html.replace(/(?<=<style>).*?(?=<\/style>)/gs, (css) => {
    const unusedSymbols = partsOf(css, /\.([a-z][\w-]*)/g).filter((name) => !named.has(name));
    return String(transform({ filename: '', code: Buffer.from(css), minify: true, targets, unusedSymbols }).code);
  });
}

/** Every rule is built with the styles of all that a rule can hold, and uses few. One with a calculator is left alone. */
export function dropUnusedStyles(dist: string): void {
  const scripted = filesUnder(SCRIPTS).flatMap((file) => quotedWords(readFileSync(join(SCRIPTS, file), 'utf8')));
  for (const page of filesUnder(dist).filter((file) => RULE_OR_RULING.test(file))) {
    const html = readFileSync(join(dist, page), 'utf8');
    if (!html.includes('<astro-island')) writeFileSync(join(dist, page), withoutUnusedStyles(html, scripted));
  }
}
