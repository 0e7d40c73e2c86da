export const RUNS = Number(process.env.RUNS ?? 5);
const CPU_SLOWDOWN = 4;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function medianOf(measure, runs = RUNS) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

/** Runs `use` on a phone with nothing cached or saved. */
export async function onNewPhone(browser, use, serviceWorkers = 'block') {
  const context = await browser.newContext({
    viewport: { width: 390, height: 660 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers,
  });
  try {
    return await use(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Milliseconds from a click to the end of the frame that shows it. */
export const timeTap = (button) =>
  button.evaluate(async (element) => {
    await new Promise((idle) => setTimeout(idle, 150));
    if (!element.isConnected || element.disabled) throw new Error('This tap would do nothing');
    const start = performance.now();
    element.click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  });

export function report(figure, value, unit, target, isMet = value <= target) {
  const shown = `${Number(value.toFixed(Math.abs(value) < 1 ? 3 : Math.abs(value) < 100 ? 1 : 0))} ${unit}`;
  console.log(
    `${figure.padEnd(62)}${shown.padStart(10)}   target ${`${target} ${unit}`.padEnd(8)}${isMet ? '' : '  MISSED'}`,
  );
}
