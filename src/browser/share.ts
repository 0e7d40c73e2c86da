import { fetched } from './signal';
import { toast } from './toast';

export interface Shared {
  /** One line fit for chat. */
  readonly line: string;
  readonly url: string;
}

/** Safari opens the clipboard only during the tap, so what takes a moment to make is passed on as a promise. */
export type Soon<Value> = Value | Promise<Value>;

/** The link as a QR code, and as text to select. */
export async function showQr(shared: Soon<Shared>): Promise<void> {
  (await fetched(import('./share-sheet')))?.openShareSheet(await shared);
}

/** False where there is no clipboard, as over plain HTTP. */
export async function copy(text: Soon<string>): Promise<boolean> {
  try {
    const type = 'text/plain';
    const blob = async (): Promise<Blob> => new Blob([await text], { type });
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob() })]);
    toast('Copied.');
    return true;
  } catch {
    return false;
  }
}

/** The phone's share sheet, else the clipboard, else selectable text. */
export async function share(shared: Soon<Shared>): Promise<void> {
  const made = Promise.resolve(shared);
  try {
    if (navigator.share) return await made.then(({ line, url }) => navigator.share({ text: line, url }));
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  if (!(await copy(made.then(({ line, url }) => `${line}\n${url}`)))) await showQr(shared);
}
