import type { Host } from '@/ui/tracker/host';
import { cardIn, withCard, type Race } from '../../rules/race/race';
import type { Card } from '../../rules/vehicle/card';
import type { Side } from '../../rules/vehicle/cars';
import type { DamageValues } from '../damage/damage-fields';

/** What the shot or collision that led to a hit has settled already. */
type KnownOfHit = Partial<Pick<DamageValues, 'attack' | 'damage' | 'dice'>>;

/** The sheet that is open, and for which car. */
export type Opened = { readonly id: number } & (
  | { readonly sheet: 'collision' | 'edit' | 'repair' }
  | { readonly sheet: 'drive'; readonly nitro?: boolean }
  | { readonly sheet: 'fire'; readonly place: number }
  | { readonly sheet: 'target' | 'side of the collision'; readonly known: KnownOfHit }
  | { readonly sheet: 'hit'; readonly side: Side; readonly known?: KnownOfHit; readonly byId?: number }
);

export function sheetTitle(opened: Opened, race: Race): string | undefined {
  const card = cardIn(race, opened.id);
  if (opened.sheet !== 'hit') return card && `${card.name}: ${opened.sheet}`;
  return card && `${card.name}: ${opened.known?.dice ? `${opened.known.dice}d` : 'hit'} on the ${opened.side}`;
}

export type EditCard = (correct: (card: Card) => Card) => void;

export const editorOf =
  (host: Host<Race, Opened>, id: number): EditCard =>
  (correct) =>
    host.edit((race) => {
      const card = cardIn(race, id);
      return card ? withCard(race, id, correct(card)) : race;
    });
