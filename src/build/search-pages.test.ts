import { expect, test } from 'vitest';
import { findLostQuestions } from './dead-links';
import { otherPages } from './other-pages';
import { readArticle } from './read-article';

const head = (title) =>
  `<head><meta property="og:title" content="${title}"><meta property="og:description" content="Play &amp; learn."></head>`;

test('a page that no list names becomes a result, and a redirect does not', () => {
  const site = new Map([
    ['/road/first-game/', head('Your first game · Road &amp; Rail')],
    ['/road/rules/ram/', head('Ram · Road &amp; Rail')],
    ['/road/rules/old/', '<head><title>Ram</title></head>'],
    ['/404.html', head('Wrong turn')],
  ]);
  const listing = { games: [{ id: 'road', title: 'Road & Rail' }], pages: [{ path: '/road/rules/ram/' }] };
  expect(otherPages(site, listing)).toMatchObject([
    { path: '/road/first-game/', game: 'road', kind: 'page', title: 'Your first game', summary: 'Play & learn.' },
  ]);
});

test('questions under an anchor that the page lacks stop the build', () => {
  const pages = [{ path: '/road/rules/ram/', questions: { top: [], spikes: [], plates: [] } }];
  const site = new Map([['/road/rules/ram/', '<h2 id="spikes">Spikes</h2>']]);
  expect(findLostQuestions(site, pages, ['road/combat/ram.mdx'])).toEqual([
    'content/road/combat/ram.mdx: "questions" names "plates", which is no row or heading. Correct the anchor, or use "top".',
  ]);
});

test('a sentence keeps its heading, its dice, our mark, and the sentence that it leans on', () => {
  const { sections, text } = readArticle(`<article data-pagefind-body><p class="lead">The gist.</p><h2 id="ram">Ram</h2>
    <p>A ram does <button class="dice">2d</button> to whatever stands in front of the car.<a><sup data-pagefind-ignore>&nbsp;ruling</sup></a>
    It does half as much to the car that carries the ram. Spikes add a point of damage for every die rolled.</p>
    <div class="aside"><p class="aside-title"><span>Example</span> Jo</p><p>Jo rolls 9.</p></div></article>`);
  expect(sections).toEqual([
    {
      anchor: 'ram',
      heading: 'Ram',
      sentences: [
        'A ram does `2d` to whatever stands in front of the car. [ruling] It does half as much to the car that carries the ram.',
        'Spikes add a point of damage for every die rolled.',
      ],
    },
    { anchor: 'ram', heading: 'Example: Jo', isExample: true, sentences: ['Jo rolls 9.'] },
  ]);
  expect(text).not.toMatch(/ruling|`/);
});
