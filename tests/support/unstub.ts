import { afterAll, vi } from 'vitest';

// Test files share a process, so none may leave a fake behind for the next.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});
