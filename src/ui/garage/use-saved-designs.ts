import { useEffect, useState } from 'preact/hooks';
import { keysUnder, savePrefix } from '@/saves/keys';
import type { SaveFormat } from '@/saves/snapshot';
import { watchSaves } from '@/saves/watch';

export interface SavedDesign<Design> {
  /** Starts `saved-`, so it cannot clash with a stock id. It means nothing on another device: keep it out of links. */
  readonly id: string;
  readonly name: string;
  readonly design: Design;
}

/** A game's saved designs, latest first. Zod and the game's schema are fetched only if there are any. */
export function useSavedDesigns<Design>(
  game: string,
  loadFormat: () => Promise<SaveFormat<Design>>,
): readonly SavedDesign<Design>[] {
  const [designs, setDesigns] = useState<readonly SavedDesign<Design>[]>([]);
  useEffect(() => {
    const prefix = savePrefix('design', game);
    const load = async (changedKey = prefix): Promise<void> => {
      if (!changedKey.startsWith(prefix)) return;
      if (!keysUnder(prefix).length) return setDesigns((shown) => (shown.length ? [] : shown));
      const [{ listSaves }, format] = await Promise.all([import('@/saves/store'), loadFormat()]);
      setDesigns(
        listSaves({ kind: 'design', format }).saves.map(({ key, name, data }) => ({
          id: `saved-${key.slice(prefix.length)}`,
          name: name.trim() || 'Unnamed',
          design: data,
        })),
      );
    };
    void load();
    return watchSaves(load);
  }, [game]);
  return designs;
}
