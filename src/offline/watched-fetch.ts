export const STALL_MS = 15_000;

export type FetchBody = (url: string, options?: RequestInit) => Promise<ReadableStream<BufferSource>>;

/**
 * Runs a job whose fetches all fail once nothing has come for any of them in `STALL_MS`. A connection that has lost
 * its signal can stay open for many minutes. They share one clock, since a browser queues some behind the others.
 */
export async function untilStalled<Result>(job: (fetchBody: FetchBody) => Promise<Result>): Promise<Result> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wind = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  const fetchBody: FetchBody = async (url, options) => {
    const { ok, body } = await fetch(url, { ...options, signal: stall.signal });
    if (!ok || !body) throw new Error(`${url} could not be fetched`);
    const watch = new TransformStream<BufferSource, BufferSource>({
      transform(piece, onward) {
        wind();
        onward.enqueue(piece);
      },
    });
    return body.pipeThrough(watch, { signal: stall.signal });
  };
  wind();
  return job(fetchBody).finally(() => clearTimeout(timer));
}
