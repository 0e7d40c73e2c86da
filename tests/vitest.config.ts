import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

export default defineConfig({
  root,
  resolve: { alias: { '@': `${root}src` } },
  test: {
    setupFiles: ['tests/support/seed.ts', 'tests/support/unstub.ts'],
    testTimeout: 60_000,
    projects: [
      // A process for each file would take far longer than the tests do. `vi.mock` needs one, so use it only in tests/.
      { extends: true, test: { name: 'modules', include: ['src/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'site', include: ['tests/**/*.test.ts'] } },
    ],
  },
});
