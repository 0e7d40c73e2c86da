import { useLayoutEffect, useState } from 'preact/hooks';
import { readChoices, watchChoices } from '@/saves/table-rulings';
import type { Choices } from '@/core/switches';

/** The readings that this table has chosen, kept up to date. Pick one out with `readingOf`. */
export function useTableChoices(): Choices {
  const [choices, setChoices] = useState<Choices>({});
  useLayoutEffect(() => {
    const read = (): void => setChoices(readChoices() ?? {});
    read();
    return watchChoices(read);
  }, []);
  return choices;
}
