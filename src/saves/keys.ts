export const KEY_PREFIX = 'glovebox:';

export const RULINGS_KEY = `${KEY_PREFIX}rulings`;
export const THEME_KEY = `${KEY_PREFIX}theme`;
export const AWAKE_KEY = `${KEY_PREFIX}awake`;

/** When the player last put off a new version. It is no save, so it lies outside the prefix and out of backups. */
export const UPDATE_PUT_OFF_KEY = 'glovebox-update-put-off';

export const pageListKey = (list: 'pinned' | 'recent'): string => KEY_PREFIX + list;

export const lastInputsKey = (game: string, tool: string): string => `${KEY_PREFIX}last:${game}/${tool}`;

/** Set once the player has hidden the message about an unreadable save. */
export const notedKey = (key: string): string => key.replace(KEY_PREFIX, `${KEY_PREFIX}noted:`);

const SAVE_KINDS = ['design', 'game', 'deleted-design', 'deleted-game'] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

/** Every design and game has a key of its own, so that an edit writes one save and can disturb no other. */
export const savePrefix = (kind: SaveKind, game: string): string => `${KEY_PREFIX}${kind}:${game}/`;

/** Holds the key of the save that was last open. */
export const lastOpenKey = (kind: SaveKind, game: string): string => `${KEY_PREFIX}open-${kind}:${game}`;

export function kindOf(key: string): SaveKind | undefined {
  return SAVE_KINDS.find((kind) => key.startsWith(`${KEY_PREFIX}${kind}:`));
}

/** None where storage is blocked. */
export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort();
  } catch {
    return [];
  }
}
