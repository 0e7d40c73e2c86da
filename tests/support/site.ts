import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Every test also fails on a script error or a request to another host. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Goes to a path under the base path, and waits for the page's tool to be working. */
export async function open(page: Page, path: string) {
  await page.goto(path.replace(/^\//, './'));
  await expect(page.locator('astro-island[client="load"][ssr]')).toHaveCount(0);
}

export const output = (page: Page, name: string) => page.locator(`output[name="${name}"]`);

/** Checks all of axe's rules, or only those named. */
export async function expectAccessible(page: Page, rules?: string[]) {
  // The site has no frames, so axe needs no second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))).toEqual([]);
}
