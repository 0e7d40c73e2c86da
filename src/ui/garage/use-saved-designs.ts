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
    const load = async (): Promise<void> => {
      if (!keysUnder(prefix).length) return setDesigns((shown) => (shown.length ? [] : shown));
      const [{ labelsOf, listSaves }, format] = await Promise.all([import('@/saves/store'), loadFormat()]);
      const { saves } = listSaves({ kind: 'design', format });
      const labels = labelsOf(saves);
      setDesigns(
        saves.map(({ key, data }) => ({
          id: `saved-${key.slice(prefix.length)}`,
          name: labels.get(key) ?? '',
          design: data,
        })),
      );
    };
    void load();
    return watchSaves(load, prefix);
  }, [game]);
  return designs;
}
