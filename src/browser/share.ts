import { fetched } from './signal';
import { toast } from './toast';

export interface Shared {
  /** One line fit for chat. */
  readonly line: string;
  readonly url: string;
}

/** The link as a QR code, and as text to select. */
export async function showQr(shared: Shared): Promise<void> {
  (await fetched(import('./share-sheet')))?.openShareSheet(shared);
}

/** False where there is no clipboard, as over plain HTTP. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast('Copied.');
    return true;
  } catch {
    return false;
  }
}

/** The phone's share sheet, else the clipboard, else selectable text. */
export async function share(shared: Shared): Promise<void> {
  try {
    return await navigator.share({ text: shared.line, url: shared.url });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return;
  }
  if (!(await copy(`${shared.line}\n${shared.url}`))) await showQr(shared);
}
