import { expect, test } from './player';

test('after one visit, a rule, search and to-hit work with the server gone', async ({ player, host }) => {
  host.hasWorker = true;
  await player.open('qcarz/');
  await expect
    .poll(() => player.ask('#offline', ({ textContent }) => textContent), { timeout: 60_000 })
    .toBe('Ready offline.');
  host.stop();

  await player.open('qcarz/rules/table-two/');
  await player.tap('Table Three', 'article');
  await player.sees('dialog[open]').toContain('Chasm');
  await player.open('search/?game=qcarz');
  await player.typeOver('.search input', 'table two');
  await player.sees('[aria-label=Results][aria-busy=false] a').toContain('Table Two');
  await player.open('qcarz/tools/to-hit/?weapon=cg5&yards=70&target-mph=0&target-cf=200');
  await player.sees('output[name=needed]').toBe('11');
});
