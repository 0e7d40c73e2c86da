import { playDuel } from '../support/qcarz-duel';
import { onNewPhone, report } from './phone';

export const duel = ({ browser, urlOf }) =>
  onNewPhone(browser, async (page) => {
    await page.goto(urlOf('/qcarz/tools/tracker/'));
    await page.locator('.tracker[aria-busy=false]').waitFor();
    const { setUpTaps, taps, stops, rounds } = await playDuel(page);
    report('QCarz duel: set-up from an empty tracker', setUpTaps, 'taps', 6);
    report(`QCarz duel: ${rounds} rounds with real dice`, taps, 'taps', 70);
    report('QCarz duel: stops a round', stops / rounds, 'stops', 1, stops < rounds);
  });
