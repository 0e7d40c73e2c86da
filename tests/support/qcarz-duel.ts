// One duel, played with real dice: the browser test checks it, and the benchmark counts its taps.
import { expect } from '@playwright/test';

export function atTable(page) {
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const due = page.getByRole('region', { name: 'Due' });
  const card = (name) => page.getByRole('region', { name, exact: true });
  const tap = async (within, ...names) => {
    for (const name of names) await button(within, typeof name === 'number' ? String(name) : name).click();
  };
  return {
    ...{ sheet: page.getByRole('dialog'), due, card, button, tap },
    type: async (box, value) => {
      await box.fill(String(value));
      await box.press('Enter');
    },
    speed: (name) => page.getByLabel(`${name} mph`, { exact: true }),
    shows: (name, part) => expect(button(card(name), part)).toBeAttached(),
  };
}

/**
 * Counts in the page. A stop is any time that a player has to supply what the tracker could not: typing, changing a
 * figure or choice that a sheet filled in, or opening a sheet that corrects the game or takes damage by hand.
 */
const startCounting = (page) =>
  page.evaluate(() => {
    const count = (window.counted = { taps: 0, stops: 0 });
    const BY_HAND = '.armor-plan button, .road > button, .deeds button, dialog :is(.bands button, .stepper button)';
    addEventListener('pointerdown', () => count.taps++, true);
    addEventListener('pointerdown', ({ target }) => target.closest(BY_HAND) && count.stops++, true);
    addEventListener('change', ({ target }) => target.closest('.calculator, .counter') && count.stops++, true);
  });

/** From an empty tracker. `look` is called at each new kind of screen. */
export async function playDuel(page, look = async () => {}) {
  const { sheet, due, card, button, tap, speed } = atTable(page);
  const [fury, jackal] = [card('Blue Fury'), card('Jackal QF')];
  const gap = (yards) => expect(page.locator('output[name=gap]')).toHaveText(String(yards));
  const needs = (car, shot) => expect(button(car, `Shoot: ${shot} or less`)).toBeVisible();
  const call = (name) => due.getByRole('group', { name, exact: true });
  const nextRound = async (...cameUp) => {
    await tap(page, 'Next round');
    for (const [risk, name] of cameUp) await tap(due.getByRole('group', { name: risk }), name);
    if (cameUp.length) await look('upkeep');
    await tap(due, cameUp.length ? 'Nothing else happened' : 'Nothing happened');
  };
  const counted = () => page.evaluate(() => ({ ...window.counted }));
  await startCounting(page);

  for (const name of ['Jackal QF', 'Blue Fury']) {
    await tap(page, 'Add a vehicle');
    await tap(sheet, name);
  }
  await tap(page.getByRole('group', { name: 'Amount of Traffic' }), 3);
  await look('openings');
  await tap(page, 'Chase 40 yd apart');
  const setUp = await counted();

  // Round 1. Both start at 50 mph.
  await tap(jackal, 'Full throttle +9');
  await gap(35.5);
  // 13, less 1 each for the range, 150 cf and a low profile.
  await needs(jackal, 'GMG30 front at Blue Fury, 10');
  await expect(button(fury, 'Hit')).toBeDisabled();
  await tap(jackal, 'Hit');
  await look('damage dice');
  await tap(due, 17);
  // 2d+4 is 21, off 45.
  await expect(due).toHaveText('Blue Fury is hit for 21 on the back. Back armor 24, leaves debris.');
  await tap(fury, 'Shoot');
  await expect(sheet).toContainText('35.5 yd, in the back arc. MG50 front does not bear.');
  await look('shoot');
  await tap(sheet, 'Drop SD back');

  // Round 2. The Fury's Turn I for that damage cannot fail.
  await nextRound([/Traffic/, 'Blue Fury']);
  await tap(due, '40–49', 42, 'Oncoming');
  await expect(speed('Small car')).toHaveValue('35');
  await tap(jackal, 'Full throttle +9');
  await gap(26.5);
  await needs(jackal, 'GMG30 front at Blue Fury, 11');
  await tap(jackal, 'Miss');

  // Round 3. Each wheel takes 1d−3, and at least 1, off 8.
  await nextRound();
  await expect(due).toContainText(/reaches the spikes.*reaches the debris/);
  await look('spikes');
  await button(due, 'Hits it').first().click();
  await tap(due, 5, 2, 4, 10);
  await expect(due).toContainText('Front left wheel 6, front right wheel 7, back left wheel 7, back right wheel 1.');
  await tap(due, 'Hits it');
  await tap(jackal, 'Miss');

  // Round 4. The Fury brakes to 32, and the Jackal comes on at 68.
  await nextRound();
  await tap(fury, 'Safe brake −18');
  await tap(due, 'Collides');
  await expect(page.locator('output[name=closing]')).toHaveText('36');
  await tap(sheet, '3–9', 8);
  await expect(sheet).toContainText('Blue Fury ends at 50 mph');
  await look('ram');
  await tap(sheet, 'Apply');
  await gap(2);
  // Both have modifier 1.25. The ramplate halves 10 to 5, and with XLT makes the Fury's 22.5.
  await expect(due).toContainText(/Front armor 39\..*Back armor 1\./);
  // The house rule is 20, less Rating 5, less twice the Turn.
  await expect(call('Blue Fury')).toContainText('Turn III (damage I + impact II): 9 or less');
  await look('checks');
  await tap(call('Jackal QF'), 'Kept');
  await tap(call('Blue Fury'), 'Lost');
  // 10, plus 2 for 50 mph, is a moderate skid.
  await tap(due, 10);
  await expect(speed('Blue Fury')).toHaveValue('45');
  await needs(jackal, 'GMG30 front at Blue Fury, 15');
  await tap(jackal, 'Hit');
  // Of 6, the armor takes 1, the spike dropper 3 and the tank 2.
  await tap(due, 2, 6);
  await expect(due).toContainText('Back armor breached, gas tank 6, SD back destroyed, spoiler lost.');

  // Round 5. A flame-thrower at the roadside has no card, so its hit is entered by hand.
  await nextRound();
  await expect(due).toContainText('Jackal QF reaches Blue Fury');
  await tap(jackal, 'Safe brake −13');
  await tap(fury, 'Left lane');
  await gap(6);
  await tap(fury, 'Blue Fury');
  await look('open card');
  await tap(fury, 'Left armor 35');
  await tap(sheet, '1–9', 6);
  await sheet.getByRole('radio', { name: '2', exact: true }).check();
  await look('damage');
  await tap(sheet, 'Apply');

  // Round 6.
  await nextRound([/catches fire/, 'Blue Fury']);
  await expect(fury).toContainText('On fire');
  await tap(fury, 'Safe brake −18');
  await tap(jackal, 'Full throttle +9');
  await gap(3.5);

  // Round 7. The Jackal is 13 yards ahead and a lane over, which is 15. The fire has wounded the Fury's driver.
  await nextRound();
  await gap(13);
  await needs(fury, 'MG50 front at Jackal QF, 10');
  await tap(fury, 'Hit');
  await tap(due, 7);
  await expect(due).toContainText('Back armor 18.');

  // Round 8.
  await nextRound([/explodes/, 'Blue Fury']);
  await expect(fury).toContainText('Destroyed');
  const all = await counted();
  const rounds = Number(await page.locator('output[name=round]').textContent());
  return { setUpTaps: setUp.taps, taps: all.taps - setUp.taps, stops: all.stops - setUp.stops, rounds };
}
