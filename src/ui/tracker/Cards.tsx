import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './tracker.css';

/** Room for two cards side by side. */
const WIDE = '(width >= 48rem)';
const MOST_OPEN_ON_A_PHONE = 2;

/** Whether a card is open until its player says otherwise. */
export const StartsOpen = createContext(true);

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
