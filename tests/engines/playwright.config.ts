import { defineConfig } from '@playwright/test';
import { firefox } from './firefox';
import { webkit } from './webkit';

// Playwright is only the runner here: it starts no browser of its own.
export default defineConfig({
  outputDir: '../../test-results/engines',
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  globalSetup: './missing.ts',
  projects: [
    { name: webkit.name, workers: 1 },
    { name: firefox.name, workers: 1, grepInvert: /@WebKit/ },
  ],
});
