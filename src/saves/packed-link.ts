import type { Parsed } from '@/core/fields';
import { DAMAGED, makeSnapshot, NEWER, readSnapshot, type Named, type SaveFormat } from './snapshot';
import { parseJson } from './storage';

/** A way to make a snapshot shorter before it is deflated, and to get it back. */
export interface Shorthand {
  readonly write: (snapshot: unknown) => unknown;
  readonly read: (written: unknown) => unknown;
}

const PACKINGS = { plain: 1, shorthand: 2 };
export const LONGEST_LINK = 200_000;
export const LARGEST_UNPACKED_BYTES = 2_000_000;

const TOO_LARGE = 'holds far more than any real design or game';
const CUT_SHORT = `${DAMAGED} or was cut short; ask for it again`;

/** A snapshot as link text: its packing and then its JSON, deflated, in URL-safe base 64. Deflate's checksum shows up damage. */
export async function pack<Data>(format: SaveFormat<Data>, named: Named<Data>, shorthand?: Shorthand): Promise<string> {
  const snapshot = makeSnapshot(format, named);
  const json = new Blob([JSON.stringify(shorthand?.write(snapshot) ?? snapshot)]);
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(''));
  return `${shorthand ? PACKINGS.shorthand : PACKINGS.plain}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Nothing once the text passes the limit, so that a small link cannot swell to fill the memory. */
async function inflate(base64: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
  // A browser inflates each piece whole, to as much as a thousand times its size, so the pieces are small.
  const pieces = new ReadableStream<BufferSource>({
    start(controller) {
      for (let at = 0; at < bytes.length; at += 1024) controller.enqueue(bytes.slice(at, at + 1024));
      controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LARGEST_UNPACKED_BYTES) return reader.cancel().then(() => undefined);
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** A problem finishes the sentence "This link…". */
export async function unpack<Data>(
  format: SaveFormat<Data>,
  text: string,
  shorthand?: Shorthand,
): Promise<Parsed<Named<Data>>> {
  if (text.length > LONGEST_LINK) return { problem: TOO_LARGE };
  // Mail wraps a long link, and chat takes in the punctuation that follows it.
  const [, packing, base64] = /^(\d+)\.([\w-]+)/.exec(text.replace(/\s/g, '')) ?? [];
  const read = Number(packing) === PACKINGS.shorthand ? shorthand?.read : undefined;
  if (Number(packing) > PACKINGS.plain && !read) return { problem: NEWER };
  if (!base64) return { problem: CUT_SHORT };
  try {
    const json = await inflate(base64);
    return json === undefined
      ? { problem: TOO_LARGE }
      : readSnapshot(format, read ? read(parseJson(json)) : parseJson(json));
  } catch {
    return { problem: CUT_SHORT };
  }
}
