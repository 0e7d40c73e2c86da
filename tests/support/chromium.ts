import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The benchmark times what players have. */
export const WHOLE_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** The headless shell runs the tests in about half the time. */
const QUICKEST_FIRST = ['chromium-headless-shell', ...WHOLE_BROWSERS];

function installed(names: string[]): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** The Chromium named by CHROMIUM_PATH or found on PATH. With neither, one is installed. */
export function findChromium(names = QUICKEST_FIRST): string {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names ${named}, which does not exist.`);
  const found = named || installed(names);
  if (found) return found;

  const command =
    process.getuid?.() === 0
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-headless-shell fonts-liberation'
      : 'npx playwright install chromium';
  console.log(`No Chromium on PATH or in CHROMIUM_PATH. Installing one: ${command}`);
  execSync(command, { stdio: 'inherit' });
  const fresh = installed(names);
  if (!fresh) throw new Error('Chromium is still missing. Install it and set CHROMIUM_PATH.');
  return fresh;
}
