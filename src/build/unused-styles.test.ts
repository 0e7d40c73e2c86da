import { expect, test } from 'vitest';
import { quotedWords, withoutUnusedStyles } from './unused-styles';

const SCRIPT = `// It isn't for stats.\nelement('b', { className: 'die lit' });`;
const stylesKept = (css) => {
  const html = `<script>root.className = 'js';</script><style>${css}</style><p class="lead wide">stats</p>`;
  return /<style>(.*)<\/style>/.exec(withoutUnusedStyles(html, quotedWords(SCRIPT)))[1];
};

test.each([
  ['on the page', '.wide{top:0}'],
  ['set in the head', '.js p{top:0}'],
  ['set by a script', '.die.lit{top:0}'],
  ['that the page must lack', 'p:not(.stats){top:0}'],
  ['that is one choice among others', ':is(.stats,.lead){top:0}'],
])('the style of a class %s is kept', (_, css) => {
  expect(stylesKept(css)).toBe(css);
});

test('the style of a class that is only a word in the text or a comment is dropped', () => {
  expect(stylesKept('.stats{top:0}.lead{left:0}@media print{.stats>div{top:0}}')).toBe('.lead{left:0}');
});
