import { expect, test } from 'vitest';
import { withoutRepeatedCaptions } from './captions';

const caption = (text) => `<span class="caption">${text}</span>`;
const shown = (html, title = 'To hit') =>
  withoutRepeatedCaptions(html, title)
    .replace(/<span class="visually-hidden">.*?<\/span>/g, '')
    .match(/(?<=class="caption">)[^<]+/g) ?? [];

test('a caption is hidden under a heading or title that says the same', () => {
  expect(shown(`<h2 id="range">Range</h2><p>Measure.</p>${caption('Range')}`)).toEqual([]);
  expect(shown(`<h3>The driver’s hazards</h3>${caption('Driver&#39;s hazard table')}`)).toEqual([]);
  expect(shown(caption('To hit'))).toEqual([]);
});

test('a caption stays if it says more, or repeats an earlier heading', () => {
  expect(shown(`<h2>Range</h2>${caption('Range in fog')}<h2>Size</h2>${caption('Range')}`)).toEqual([
    'Range in fog',
    'Range',
  ]);
});

test('only the repeated name goes from a caption with a colon', () => {
  expect(shown(`<h2>Table Four</h2>${caption('Table Four: collision dice')}`)).toEqual(['Collision dice']);
});
