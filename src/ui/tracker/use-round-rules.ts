import { useEffect, useMemo, useState } from 'preact/hooks';
import { fetched } from '@/browser/signal';
import type { Playing } from '@/core/due';
import type { RoundRules, TrackerSetup } from './host';

/** Acts at once if the rules are in, and otherwise when they come, in the order asked. */
type WithRules<State extends Playing> = (act?: (rules: RoundRules<State>) => void) => void;

/** A game's rules for rounds and tasks. Those that it loads late are fetched as a finger lands, or something falls due. */
export function useRoundRules<State extends Playing, Opened>(
  setup: TrackerSetup<State, Opened>,
  isDue: boolean,
): [RoundRules<State> | undefined, WithRules<State>] {
  const [rules, setRules] = useState<RoundRules<State> | undefined>(setup.loadRules ? undefined : setup);
  const withRules = useMemo((): WithRules<State> => {
    const { loadRules } = setup;
    let loaded = rules;
    let coming: Promise<void> | undefined;
    return (act) => {
      if (loaded || !loadRules) return act?.(loaded ?? setup);
      coming ??= fetched(loadRules()).then((come) => {
        setRules((loaded = come));
        coming = undefined;
      });
      void coming.then(() => loaded && act?.(loaded));
    };
  }, []);
  useEffect(() => {
    const load = (): void => withRules();
    if (isDue) load();
    addEventListener('pointerdown', load, { once: true });
    return () => removeEventListener('pointerdown', load);
  }, [isDue]);
  return [rules, withRules];
}
