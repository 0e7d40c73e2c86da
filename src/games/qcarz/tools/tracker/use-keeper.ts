import { useEffect, useMemo, useState } from 'preact/hooks';
import type { TrackerState } from '@/ui/tracker/use-tracker';
import type { Car, Fight } from '../../rules/fight/fight';
import type { Deed, Outcome } from '../../rules/fight/settle';
import type { Remark } from '@/core/procedure';
import type { Keeper, Opened } from './keeper';

interface Keeping {
  readonly keeper: Keeper;
  readonly opened: Opened | undefined;
  /** What the latest deed led to, for as long as the fight stands as it left it. */
  readonly report: readonly Remark[];
  readonly dismiss: () => void;
  /** Someone has touched the page, so the rules for damage, fire and skids are worth fetching. */
  readonly isInUse: boolean;
}

export function useKeeper(tracker: TrackerState<Fight>): Keeping {
  const [opened, open] = useState<Opened>();
  const [latest, setLatest] = useState<Outcome>();
  const [isInUse, setInUse] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, () => setInUse(true), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  // The same object throughout, so that a card is redrawn only when its own car changes.
  const keeper = useMemo((): Keeper => {
    let books: typeof import('./bookkeeping') | undefined;
    const act = async (deed: Deed | 'next-round'): Promise<void> => {
      setInUse(true);
      open(undefined);
      // The prompt needs the same file, and reports a failure to fetch it.
      books ??= await import('./bookkeeping').catch(() => undefined);
      if (!books) return;
      const { enter } = books;
      let lines: readonly string[] = [];
      const next = (before: Fight): Fight => {
        const entered = enter(before, deed);
        lines = entered.lines;
        setLatest(entered);
        return entered.fight;
      };
      (deed === 'next-round' ? tracker.nextRound : tracker.change)(next, () => lines);
    };
    return {
      act,
      open,
      actWith: (carId, deed) =>
        act((fight) => {
          const car = fight.cars.find(({ id }) => id === carId);
          return car && deed(fight, car);
        }),
      edit: (carId, change) => {
        const edited = (car: Car): Car => {
          const copy = structuredClone(car);
          change(copy);
          return copy;
        };
        tracker.change((fight) => ({
          ...fight,
          cars: fight.cars.map((car) => (car.id === carId ? edited(car) : car)),
        }));
      },
      editFight: (changes) => tracker.change((fight) => ({ ...fight, ...changes })),
    };
  }, []);

  const report = latest?.fight === tracker.state ? latest.remarks : [];
  return { keeper, opened, report, isInUse, dismiss: () => setLatest(undefined) };
}
