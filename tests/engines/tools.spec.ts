import { expect, test } from './player';

// CG5 12, 60–89 yd −2, a stopped target +1.
const HARRY = 'qcarz/tools/to-hit/?weapon=cg5&yards=70&target-mph=0&target-cf=200';
const NEEDED = 'output[name=needed]';
const box = (name) => ['input', name];

/** Taps Share, and pastes what it copied as a player would. */
async function sharedLink(player) {
  await player.tap('Share');
  await player.sees('.toast').toBe('Copied.');
  await player.open('search/');
  await player.click('.search input');
  await player.press('Control', 'v');
  await player.sees('.search input').toContain('http');
  return /http\S+/.exec(await player.ask('.search input', ({ value }) => value))[0];
}

test('to-hit answers a link, takes numbers typed over the old ones, and shares them', async ({ player }) => {
  await player.open(HARRY);
  await player.sees('.answer').toBe('Roll 11 or less on 2d10 · 55% · damage 2d+1');
  await player.typeOver('[name=yards]', '95');
  await player.sees('[name=yards]').toBe('95');
  await player.sees(NEEDED).toBe('10');
  await player.typeOver('[name=target-mph]', '60');
  await player.sees('[name=target-mph]').toBe('60');
  // 90–119 yd −3, and speed costs nothing from the front.
  await player.sees(NEEDED).toBe('9');
  await player.open(await sharedLink(player));
  await player.sees(NEEDED).toBe('9');
});

test(
  'past Safari’s limit on history writes, a rule opens and the address catches up',
  { tag: '@WebKit' },
  async ({ player }) => {
    await player.open('qcarz/tools/to-hit/?skid=-1');
    await player.click('[name=yards]');
    // A driver's clicks come too slowly to reach the limit.
    await player.ask(['button', 'Lower Skid penalty'], (lower) => {
      const raise = lower.parentNode.lastChild;
      return (async () => {
        for (let tap = 0; tap < 251; tap++)
          await new Promise((next) => setTimeout(next, 0, (tap % 2 ? raise : lower).click()));
      })();
    });
    await player.sees('[name=skid]').toBe('-2');
    await player.type('95');
    await player.tap('Range −3');
    await player.sees('dialog[open]').toMatch(/point-blank/i);
    await expect
      .poll(() => player.run(() => location.search), { intervals: [250], timeout: 20_000 })
      .toContain('yards=95');
  },
);

test('the garage takes a number typed over the old one, keeps the design, and shares it', async ({ player }) => {
  await player.open('qcarz/tools/garage/');
  await player.click('main [aria-expanded]');
  await player.typeOver(box('Body size (cf)'), '200');
  await player.sees(box('Body size (cf)')).toBe('200');
  // $15 a cubic foot, a driver's $200, and $3,100 for the engine and tank.
  await player.sees('output[name=cost]').toBe('6,300');
  await player.open('qcarz/tools/garage/');
  await player.sees('output[name=cost]').toBe('6,300');
  const link = await sharedLink(player);
  await player.run(() => localStorage.clear());
  await player.open(link);
  await player.sees('output[name=cost]').toBe('6,300');
});

test('the tracker takes a typed speed and a hit, keeps them, and hands the game over', async ({ player }) => {
  await player.open('qcarz/tools/tracker/?cars=jackal-qf,blue-fury');
  await player.typeOver(box('Jackal QF mph'), '60\n');
  await player.sees(box('Jackal QF mph')).toBe('60');
  await player.tap('Shoot', '[aria-label="Jackal QF"]');
  await player.tap('Back', 'dialog');
  await player.tap('Hit', 'dialog');
  await player.tap('17', '.ask');
  // 2d+4 is 21, off 45.
  const armor = ['button', 'Back armor 24'];
  await player.sees(armor).toContain('24');

  await player.open('qcarz/tools/tracker/');
  await player.sees(armor).toContain('24');
  await player.tap('Game');
  const link = await sharedLink(player);
  await player.open('credits/');
  await player.run(() => localStorage.clear());
  await player.open(link);
  await player.sees(armor).toContain('24');
  await player.sees(box('Jackal QF mph')).toBe('60');
});

test('a suit is put in reverse, and a modifier below zero, with no minus key', async ({ player }) => {
  const modifier = '[name=other]';
  await player.open('power-armor/tools/to-hit/?other=1');
  await player.typeOver(modifier, '0');
  await player.tap('Lower Other modifiers');
  await player.sees(modifier).toBe('-1');
  expect(await player.ask(modifier, ({ inputMode }) => inputMode)).toBe('numeric');

  const speed = ['dialog input', 'Speed'];
  await player.open('power-armor/tools/tracker/?cars=patrol');
  await player.tap('Edit');
  await player.typeOver(speed, '10\n');
  await player.sees(speed).toBe('10');
  await player.click('dialog h2');
  await player.typeOver(speed, '0');
  await player.tap('Speed minus 2.5', 'dialog');
  await player.sees(speed).toBe('-2.5');
  expect(await player.ask(speed, ({ inputMode }) => inputMode)).toBe('decimal');
});
