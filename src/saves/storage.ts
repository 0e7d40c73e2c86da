/** What a key holds. Nothing if it is unset or the browser blocks storage. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if storage is full or blocked. */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const NOT_SAVED = 'This could not be saved: the browser’s storage is full or blocked.';

/** Nothing if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A key's JSON: null if it is unset, undefined if it is damaged. */
export const readJson = (key: string): unknown => parseJson(readText(key) ?? 'null');

/** Copies a save that cannot be read to a key of its own, before something takes its place. False if there is no room. */
export const setAside = (key: string): boolean => writeText(`${key}:unreadable-${Date.now()}`, readText(key) ?? '');
