import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import type { Placed } from '@/core/ending/standings';
import './tracker.css';

/** Room for two cards side by side. */
const WIDE = '(width >= 48rem)';
const MOST_OPEN_ON_A_PHONE = 2;

/** Whether a card is open until its player says otherwise. */
export const StartsOpen = createContext(true);

type SideAndFate = Pick<Placed, 'name' | 'side' | 'fate'>;

/** For the cards to show: those that are on a side or have left the running. */
export const Notable = createContext<readonly SideAndFate[]>([]);

export function SidesAndFates({
  of,
  children,
}: {
  readonly of: readonly Placed[];
  readonly children: ComponentChildren;
}): JSX.Element {
  const notable = of
    .filter(({ side, fate }) => side ?? fate !== 'in')
    .map(({ name, side, fate }) => ({ name, side, fate }));
  // A new list would redraw every card.
  const steady = useMemo(() => notable, [JSON.stringify(notable)]);
  return <Notable.Provider value={steady}>{children}</Notable.Provider>;
}

/** Tells who is no likely target for this vehicle: its own side, and those that are out or have finished. */
export function useSpared(name: string): (other: { readonly name: string }) => boolean {
  const notable = useContext(Notable);
  const own = notable.find((each) => each.name === name)?.side;
  return (other) => notable.some(({ name, side, fate }) => name === other.name && (fate !== 'in' || side === own));
}

function useWide(): boolean {
  const [isWide, setWide] = useState(() => globalThis.matchMedia?.(WIDE).matches ?? false);
  useEffect(() => {
    const query = matchMedia(WIDE);
    query.onchange = () => setWide(query.matches);
    return () => (query.onchange = null);
  }, []);
  return isWide;
}

interface Props {
  readonly children: readonly ComponentChildren[];
  /** Something else, such as a road, takes a card's share of a phone. */
  readonly isCramped?: boolean;
}

/** A game's `LiveCard`s. They are open while they fit the screen, and fold into rows once they do not. */
export function Cards({ children, isCramped = false }: Props): JSX.Element {
  const startsOpen = useWide() || children.length + Number(isCramped) <= MOST_OPEN_ON_A_PHONE;
  return (
    <div class="tracker-cards">
      <StartsOpen.Provider value={startsOpen}>{children}</StartsOpen.Provider>
    </div>
  );
}
