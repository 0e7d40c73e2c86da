import { expect, test } from './player';

test('a rule fits the screen, and a linked rule opens over it until Back', async ({ player }) => {
  await player.open('qcarz/rules/table-two/');
  await player.sees('article table').toMatch(/19–20\s*Spin/);
  await player.finds(() => document.documentElement.scrollWidth <= innerWidth).toBe(true);
  await player.tap('Table Three', 'article');
  await player.sees('dialog[open]').toContain('Chasm');
  await player.run(() => history.back());
  await player.finds(() => !document.querySelector('dialog[open]')).toBe(true);
  await player.sees('h1').toContain('Table Two');
});

test('search takes a question, and Enter opens the best rule', async ({ player }) => {
  await player.open('qcarz/');
  await player.tap('Search');
  await player.type('table two');
  await player.sees('.search input').toBe('table two');
  await player.sees('[aria-label=Results][aria-busy=false] a').toContain('Table Two');
  await player.press('Enter');
  await player.finds(() => location.pathname).toMatch(/\/qcarz\/rules\/table-two\/$/);
});

test('a result opens at its sentence, far down the page', async ({ player }) => {
  await player.open('search/?q=brittle&game=qcarz');
  await player.sees('[aria-label=Results][aria-busy=false] mark').toBe('brittle');
  await player.click('[aria-label=Results] a');
  await player.finds(() => location.pathname).toMatch(/\/rules\/damage\/$/);
  // Firefox has text fragments from version 131.
  const isInView = (heading) =>
    /Firefox\/1(28|29|30)/.test(navigator.userAgent) || Math.abs(heading.getBoundingClientRect().top) < innerHeight;
  await player.sees('#why-armor-wears-away', isInView).toBe(true);
});

test('a menu closes on Escape, on Back and on a click outside, and leads to a tool', async ({ player }) => {
  const isOpen = () => [...document.querySelectorAll('.menu')].some((menu) => menu.getClientRects().length);
  await player.open('qcarz/');
  await player.finds(isOpen).toBe(false);
  const back = () => player.run(() => history.back());
  for (const close of [() => player.press('Escape'), back, () => player.clickAt(5, 100)]) {
    await player.tap('More');
    await player.finds(isOpen).toBe(true);
    await close();
    await player.finds(isOpen).toBe(false);
  }
  await player.tap('Tools');
  await player.tap('Garage', '.menu');
  await player.finds(() => location.pathname).toMatch(/\/qcarz\/tools\/garage\/$/);
});

test('the theme that is chosen colors the next page’s answer', async ({ player }) => {
  const colors = (element) => [getComputedStyle(element).color, getComputedStyle(element).backgroundColor];
  const plates = [];
  for (const [key, page] of [
    ['d', 'rgb(18, 19, 22)'],
    ['l', 'rgb(247, 244, 236)'],
  ]) {
    await player.open('qcarz/');
    await player.tap('More');
    await player.ask('[data-theme-choice]', (choice) => choice.focus());
    await player.press(key);
    await player.open('qcarz/tools/to-hit/');
    expect((await player.ask('html', colors))[1]).toBe(page);
    const [ink, plate] = await player.ask('.sign', colors);
    expect(ink).toBe('rgb(255, 255, 255)');
    // What a color that failed to parse comes to.
    expect(plate).not.toBe('rgba(0, 0, 0, 0)');
    plates.push(plate);
  }
  expect(plates[0]).not.toBe(plates[1]);
});

test('the screen stays awake on the next page, from the first click at the latest', async ({ player, host }) => {
  host.scripts.push(() => {
    // WebKit may collect `navigator.wakeLock`, and whatever was set on it.
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = async () => (window.lock = await request.call(navigator.wakeLock));
  });
  const isAwake = () => window.lock?.released === false;
  await player.open('qcarz/');
  await player.tap('More');
  await player.click('[data-awake]');
  await player.finds(isAwake).toBe(true);
  await player.open('qcarz/tools/to-hit/');
  await player.tap('90–119');
  await player.finds(isAwake).toBe(true);
  await player.tap('More');
  await player.click('[data-awake]');
  await player.finds(isAwake).toBe(false);
});
