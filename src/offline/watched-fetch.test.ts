import { beforeEach, expect, test, vi } from 'vitest';
import { STALL_MS, untilStalled } from './watched-fetch';

/** A host that sends a byte every `gapMs`, `bytes` times, and then ends or falls silent. */
function host({ gapMs, bytes, isEnded }) {
  let sent = 0;
  const pull = async (stream) => {
    await new Promise((later) => setTimeout(later, gapMs));
    if (sent++ < bytes) stream.enqueue(new Uint8Array(1));
    else if (isEnded) stream.close();
  };
  vi.stubGlobal('fetch', async () => new Response(new ReadableStream({ pull })));
}

async function outcome() {
  const ended = untilStalled(async (fetchBody) => new Response(await fetchBody('a.pack')).arrayBuffer()).then(
    ({ byteLength }) => byteLength,
    ({ name }) => name,
  );
  await vi.runAllTimersAsync();
  return ended;
}

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

test('a slow download is left alone for as long as something comes', async () => {
  host({ gapMs: STALL_MS * 0.9, bytes: 10, isEnded: true });
  expect(await outcome()).toBe(10);
});

test('a download that falls silent part way fails', async () => {
  host({ gapMs: 1, bytes: 10, isEnded: false });
  expect(await outcome()).toBe('AbortError');
});
