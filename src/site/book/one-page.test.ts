import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { asOnePage } from './one-page';

const part = (id, text, more = '') =>
  `<section id="${id}" data-page="/base/rally/${id}/" ${more}><h3>Title</h3><div data-under="3">${text}</div></section>`;
const bound = (...parts) => parse(asOnePage(parts.join('')));
const each = (root, selector, name) => root.querySelectorAll(selector).map((node) => node.getAttribute(name));

test('rows and headings of the same name in two rules, or in one, get ids of their own', () => {
  const book = bound(part('skids', '<h2 id="ice">Ice</h2><p id="ice"></p>'), part('jumps', '<h2 id="ice">Ice</h2>'));
  expect(each(book, '[id]', 'id')).toEqual(['skids', 'skids--ice', 'jumps', 'jumps--ice']);
});

test('a link jumps to its row, or else to its rule; one to another page stays as it was', () => {
  const to = [
    '/base/rally/jumps/#ice',
    '/base/rally/jumps/#rulings',
    '/base/rally/jumps/',
    '#mud',
    '/base/drag/jumps/',
  ];
  const links = to.map((href) => `<a class="cite" href="${href}">see</a>`).join('');
  const book = bound(part('skids', `${links}<p id="mud"></p>`), part('jumps', '<p id="ice"></p>'));
  expect(each(book, 'a', 'href')).toEqual(['#jumps--ice', '#jumps', '#jumps', '#skids--mud', '/base/drag/jumps/']);
  expect(each(book, 'a.cite', 'href')).not.toContain('#jumps');
});

test('the mark of a ruling gets its number in the appendix', () => {
  const book = bound(
    part('skids', '<a href="/base/rally/wet/"><sup>ruling</sup></a>'),
    part('wet', '', 'data-number="7"'),
  );
  expect(each(book, 'sup', 'data-number')).toEqual(['7']);
});

test('a picture keeps its arrowheads, its reused shapes and its name', () => {
  const picture = `<svg viewBox="0 0 9 9" aria-labelledby="a b"><clipPath id="tip"/><path marker-end="url(#tip)"/><use href="#tip"/></svg>`;
  const html = asOnePage(part('skids', picture));
  for (const kept of [
    'viewBox="0 0 9 9" aria-labelledby="skids--a skids--b"',
    '<clipPath id="skids--tip"',
    'marker-end="url(#skids--tip)"',
    '<use href="#skids--tip"',
  ])
    expect(html).toContain(kept);
});

test('a calculator goes, with a heading that had nothing else; other headings go below the title', () => {
  const island = '<script>start()</script><astro-island><input></astro-island>';
  const text = `<h2>Ice</h2>${island}<p>Slow down.</p><h3>Work it out</h3>${island}<h2>Mud</h2>${island}<h3>Deep</h3><h2>Try it</h2>${island}`;
  expect(bound(part('skids', text)).querySelector('div').innerHTML).toBe(
    '<h4>Ice</h4><p>Slow down.</p><h4>Mud</h4><h5>Deep</h5>',
  );
});

test('only a rule whose table cannot wrap into one column takes the page’s width', () => {
  const table = (cell, count) => `<table><tr>${`<td>${cell}</td>`.repeat(count)}</tr></table>`;
  const prose = table('a long run of short words '.repeat(9), 3);
  const rules = [part('a', prose), part('b', ''), part('guns', table('$1,500', 9)), part('c', prose)];
  const book = bound('<div data-columns>', ...rules, '</div>');
  const runs = book.querySelectorAll('.book-columns').map((run) => each(run, 'section', 'id'));
  expect(runs).toEqual([['a', 'b'], ['c']]);
  expect(each(book, 'section', 'id')).toEqual(['a', 'b', 'guns', 'c']);
});

test('an offer of a tool stays off paper, but a rule that mentions one prints', () => {
  const tool = '<a href="/base/rally/tools/garage/">Fit it out</a>';
  const book = bound(part('van', `<p id="offer">${tool}.</p><p id="rule">A van carries 18. ${tool}.</p>`));
  expect(each(book, '.no-print', 'id')).toEqual(['van--offer']);
});
