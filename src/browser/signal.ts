import { toast } from './toast';

const PATIENCE_MS = 2000;
const NO_SIGNAL = 'That is not saved for offline use yet. Reload once you have a signal.';

/** Waits for something that a tap needs from the network. It says so if that is slow, and gives nothing if it fails. */
export async function fetched<Result>(coming: Promise<Result>): Promise<Result | undefined> {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    toast('Waiting for a signal…');
  }, PATIENCE_MS);
  try {
    const result = await coming;
    if (isSlow) toast();
    return result;
  } catch {
    toast(NO_SIGNAL);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** Says the same of any other script that did not come, such as a rule's calculator. Each engine's message has the word. */
export function reportLostScript(event: PromiseRejectionEvent): void {
  if (!(event.reason instanceof TypeError && event.reason.message.includes(' module'))) return;
  event.preventDefault();
  toast(NO_SIGNAL);
}
